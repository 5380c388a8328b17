"""Finds, many to a plan, the nested arguments and blocks that plainly update in place. Most do.

A plan costs about as much for one change as for many. A path passes only if, in every direction, its change shows in a
plan that it does not turn into a replacement. Any other is left for a probe of its own, as are the top-level
arguments, which plan hooks tie together.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from tfcheck.knowledge.learn.probe import values
from tfcheck.knowledge.learn.probe.replacement import NOT_TRIED, UPDATES, are_related, filled, is_removable
from tfcheck.knowledge.learn.probe.subject import Assignments, Fill, Subject
from tfcheck.plugin.schema import Path

Setter = Callable[[Path], Assignments]

_LARGEST_GROUP = 64  # beyond it, the size of the object starts to cost
_SMALLEST_GROUP = 3  # below it, a group that fails costs more than one that passes saves


def screen(subject: Subject, nested_blocks: Sequence[Path]) -> dict[Path, str]:
    """The directions of each path that passes. The blocks come shallowest first."""
    control = subject.update({}, {}, Fill.REQUIRED) if nested_blocks else None
    if control is None:
        return {}
    trial = _Screen(subject, control.replace)
    found: dict[Path, str] = {}
    for group in groups([path for block in nested_blocks for path in subject.root.arguments(block)]):
        found |= trial.arguments(group)
    for _, level in groupby(nested_blocks, key=len):  # a block cannot be absent while one inside it is present
        for group in groups(list(level)):
            found |= trial.blocks(group)
    return found


def groups(paths: Sequence[Path]) -> Iterator[Sequence[Path]]:
    return (paths[start : start + _LARGEST_GROUP] for start in range(0, len(paths), _LARGEST_GROUP))


class _Screen:
    def __init__(self, subject: Subject, replaced_anyway: frozenset[Path]) -> None:
        self._subject, self._replaced_anyway = subject, replaced_anyway

    def arguments(self, paths: Sequence[Path]) -> dict[Path, str]:
        subject = self._subject

        def first(path: Path) -> Assignments:
            return {path: subject.sample(path)}

        def second(path: Path) -> Assignments:
            return {path: subject.sample(path, second=True)}

        def unset(path: Path) -> Assignments:
            return {path: None}

        paths = [path for path in paths if first(path) != second(path)]
        for before, after in ((first, second), (second, first), (unset, second)):
            planned = self._planned(paths, before, after)
            paths = [path for path, value in planned.items() if value == after(path)[path]]
        removable = [path for path in paths if is_removable(subject.root.attribute(path))]
        planned = self._planned(removable, second, unset)
        removed = {path: value for path, value in planned.items() if value != second(path)[path]}
        subject.after_removal |= removed
        found = {path: UPDATES * 3 + NOT_TRIED for path in paths if path not in removable}
        return found | dict.fromkeys(removed, UPDATES * 4)

    def blocks(self, paths: Sequence[Path]) -> dict[Path, str]:
        def present(path: Path) -> Assignments:
            return filled(self._subject, path)

        def absent(path: Path) -> Assignments:
            return {path: False}

        added = [path for path, value in self._planned(paths, absent, present).items() if value]
        return {path: UPDATES * 2 for path, value in self._planned(added, present, absent).items() if not value}

    def _planned(self, paths: Sequence[Path], before: Setter, after: Setter) -> dict[Path, Any]:
        """The planned value of each path that could be changed with no error and no replacement."""
        if len(paths) < _SMALLEST_GROUP:
            return {}
        old, new = ({at: value for path in paths for at, value in setter(path).items()} for setter in (before, after))
        plan = self._subject.update(old, new, Fill.REQUIRED)
        if plan is None:
            half = len(paths) // 2
            return self._planned(paths[:half], before, after) | self._planned(paths[half:], before, after)
        innocent = [path for path in paths if not any(are_related(path, other) for other in plan.replace)]
        if len(innocent) < len(paths):
            return self._planned(innocent, before, after)
        if plan.replace - self._replaced_anyway:
            return {}
        return {path: values.dig(self._subject.root, plan.state, path) for path in paths}
