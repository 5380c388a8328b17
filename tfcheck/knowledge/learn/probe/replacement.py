"""Does changing an argument, or adding or removing a block, replace the resource?"""

import json
from typing import Any

from tfcheck.knowledge.learn.probe import values
from tfcheck.knowledge.learn.probe.subject import Assignments, Fill, Subject, reaching
from tfcheck.plugin.schema import Attribute, Path
from tfcheck.plugin.values import UNKNOWN

REPLACES, UPDATES, SUPPRESSED, ERROR, NOT_TRIED = "F", "U", "S", "E", "-"
DEPENDS, NO_ANSWER = "C", "?"


def verdict(directions: str) -> str:
    if REPLACES in directions:
        return DEPENDS if UPDATES in directions else REPLACES
    return UPDATES if UPDATES in directions else NO_ANSWER


def is_removable(attribute: Attribute) -> bool:
    """Whether the argument can be unset."""
    # A computed argument keeps its value when it is taken out of the configuration.
    return "o" in attribute.flags and "c" not in attribute.flags


def are_related(path: Path, other: Path) -> bool:
    """The provider reports a change inside a set at the set, and a new block at its members."""
    return other[: len(path)] == path[: len(other)]


def filled(subject: Subject, block: Path) -> Assignments:
    """The block with something in it: the SDK sees no difference between an empty block and none."""
    given, arguments = reaching(block), subject.root.arguments(block)
    if arguments and not any("r" in attribute.flags for attribute in arguments.values()):
        first = next(iter(arguments))
        given[first] = subject.sample(first, second=True)
    return given


class ReplacementProbe:
    """Probes one block. Each method returns one letter for each direction of change."""

    def __init__(self, subject: Subject, block: Path) -> None:
        self._subject, self._block = subject, block
        self._controls: dict[Fill, frozenset[Path] | None] = {}

    def block(self) -> str:
        """The effects of adding the block, and of removing it."""
        path, present = self._block, filled(self._subject, self._block)
        for fill in Fill:
            directions = self._change(path, {path: False}, present, fill)
            directions += self._change(path, present, {path: False}, fill)
            if verdict(directions) != NO_ANSWER:
                break
        return directions

    def attribute(self, path: Path) -> str:
        """The effects of four changes: A to B, B to A, unset to set, and set to unset."""
        attribute = self._subject.root.attribute(path)
        pairs = self._subject.text_pairs(path)
        if '"string"' not in json.dumps(attribute.type):
            pairs = pairs[:1]
        candidates = [(values.sample(attribute.type, a), values.sample(attribute.type, b, True)) for a, b in pairs]

        def change(old: Any, new: Any, fill: Fill) -> str:
            return self._change(path, {path: old}, {path: new}, fill)

        failure = ERROR
        for fill in Fill:
            # Where even an unchanged object is rejected, another argument is the likely culprit.
            for a, b in candidates if self._control(fill) is not None or "r" in attribute.flags else candidates[:1]:
                forward = change(a, b, fill)
                if forward in (REPLACES, UPDATES):
                    removal = change(b, None, fill) if is_removable(attribute) else NOT_TRIED
                    return forward + change(b, a, fill) + change(None, b, fill) + removal
                if forward == SUPPRESSED:
                    failure = SUPPRESSED
        # A value not known until apply gets past most checks and diff suppression.
        for fill in (Fill.REQUIRED, Fill.NOTHING):
            to_unknown = change(candidates[0][0], UNKNOWN, fill)
            if to_unknown in (REPLACES, UPDATES):
                return to_unknown + NOT_TRIED * 3
        return failure + NOT_TRIED * 3

    def _control(self, fill: Fill) -> frozenset[Path] | None:
        """The paths that force replacement although nothing changed; None if that plan fails."""
        if fill not in self._controls:
            plan = self._subject.update(reaching(self._block), reaching(self._block), fill)
            self._controls[fill] = plan.replace if plan else None
        return self._controls[fill]

    def _change(self, path: Path, before: Assignments, after: Assignments, fill: Fill) -> str:
        subject = self._subject
        plan = subject.update(before, after, fill)
        if plan is None:
            return ERROR
        planned = values.dig(subject.root, plan.state, path)
        if after[path] is None and planned != before[path]:
            subject.after_removal[path] = planned
        related = {other for other in plan.replace if are_related(path, other)}
        if path in related or (related and related - (self._control(fill) or frozenset())):
            return REPLACES
        if any(len(other) < len(path) for other in related):
            return ERROR  # the enclosing block is replaced regardless, which hides the answer
        if path == self._block and after[path] is False:  # a block that stays may still be rewritten
            return SUPPRESSED if planned else UPDATES
        return SUPPRESSED if planned == values.dig(subject.root, subject.prior(before, fill), path) else UPDATES
