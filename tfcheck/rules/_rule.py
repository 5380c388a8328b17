"""What a rule is, and what it yields."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.analyses.failures import Failure
from tfcheck.model.paths import AttrPath
from tfcheck.model.plan import Difference
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Explanation, FieldChange, Severity
from tfcheck.snapshot.case import Case

SECTIONS = ("What it means", "Why it happens", "What to do", "When it is wrong")


class Signal(Enum):
    """Something that is seen of a resource, other than a field or an error."""

    ABSENCE = auto()
    DEFERRAL = auto()
    LEAK = auto()
    NOT_READY = auto()
    REFUSAL = auto()
    REPEATED_CREATES = auto()
    REPEATED_UPDATES = auto()
    TAINT = auto()


Observation: TypeAlias = Signal | AttrPath | Difference | Failure
Part = TypeVar("Part", Difference, Failure)


class Diagnosis(Struct, frozen=True):
    summary: str
    confirmed: bool = False
    clues: Sequence[Clue] = ()
    remedies: Sequence[Remedy] = ()
    differences: Sequence[Difference] = ()
    """The fields to show with both their values."""
    actual_in: str = ""
    """Where their actual values come from, if not the state or the status."""
    fields: Sequence[FieldChange] = ()
    """Fields of other objects to show."""
    paths: Sequence[AttrPath] = ()
    """Further fields that the finding is about."""
    failures: Sequence[Failure] = ()
    """The errors that it accounts for. They become evidence."""
    avoid: Sequence[str] = ()
    related: Sequence[Case] = ()
    """The other resources that it rests on, if no link leads to them. A bundle holds these too."""
    severity: Severity | None = None
    """Where it is not the rule's usual one."""
    about: Sequence[Observation] = ()
    """What another finding must account for to be its cause. By default its fields, or else its errors."""
    accounts_for: Sequence[Observation] = ()
    """What it explains beside all that."""
    narrowed: Callable[[Any], "Diagnosis"] | None = None
    """The same diagnosis of only a part of what it is about."""
    under_way: bool = False
    """An operation is running, and is not overdue."""

    @property
    def all_paths(self) -> list[AttrPath]:
        return [*(difference.path for difference in self.differences), *self.paths]


def divisible(parts: Sequence[Part], diagnose: Callable[[list[Part]], Diagnosis]) -> Iterator[Diagnosis]:
    """One diagnosis of all these fields or errors, from which triage takes those that are better explained."""
    if parts:
        yield replace(diagnose(list(parts)), about=parts, narrowed=diagnose)


Check: TypeAlias = Callable[[Case], Iterator[Diagnosis]]


class Rule(Struct, frozen=True):
    code: str
    severity: Severity
    explains: tuple[str, ...]
    outranks: tuple[str, ...]
    is_fallback: bool
    promotes_causes: bool
    check: Check

    @property
    def explanation(self) -> Explanation:
        summary, *parts = re.split(rf"\n({'|'.join(SECTIONS)}):\n", inspect.getdoc(self.check) or "")
        sections = tuple(zip(parts[::2], (" ".join(body.split()) for body in parts[1::2]), strict=True))
        return Explanation(self.code, self.severity, " ".join(summary.split()), sections)


REGISTERED: dict[str, Rule] = {}


def rule(
    code: str,
    severity: Severity,
    explains: tuple[str, ...] = (),
    outranks: tuple[str, ...] = (),
    is_fallback: bool = False,
    promotes_causes: bool = False,
) -> Callable[[Check], Check]:
    """Register a check. Its docstring is the text of `tfcheck explain`.

    `explains` lists the codes that can be its symptoms, and `outranks` those that are worse readings of what it is
    about. Every error and warning outranks a fallback. With `promotes_causes`, a finding that can explain this one
    ranks as high as one that accounts for a reported error.
    """

    def register(check: Check) -> Check:
        if code in REGISTERED:
            raise ValueError(f"two rules have the code {code}")
        REGISTERED[code] = Rule(code, severity, explains, outranks, is_fallback, promotes_causes, check)
        return check

    return register
