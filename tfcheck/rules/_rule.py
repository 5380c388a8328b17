"""What a rule is, and what it yields."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from tfcheck.model.case import Case, Failure
from tfcheck.model.paths import AttrPath
from tfcheck.model.plan import Difference
from tfcheck.model.report import Clue, Explanation, FieldChange, Remedy, Severity

SECTIONS = ("What it means", "Why it happens", "What to do", "When it is wrong")


class Diagnosis(NamedTuple):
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
    severity: Severity | None = None
    """Where it is not the rule's usual one."""

    @property
    def all_paths(self) -> list[AttrPath]:
        return [*(difference.path for difference in self.differences), *self.paths]


Check: TypeAlias = Callable[[Case], Iterator[Diagnosis]]


class Rule(NamedTuple):
    code: str
    severity: Severity
    explains: tuple[str, ...]
    order: int
    is_fallback: bool
    check: Check

    @property
    def explanation(self) -> Explanation:
        summary, *parts = re.split(rf"\n({'|'.join(SECTIONS)}):\n", inspect.getdoc(self.check) or "")
        sections = tuple(zip(parts[::2], (" ".join(body.split()) for body in parts[1::2]), strict=True))
        return Explanation(self.code, self.severity, " ".join(summary.split()), sections)


REGISTERED: dict[str, Rule] = {}


def rule(
    code: str, severity: Severity, explains: tuple[str, ...] = (), order: int = 50, is_fallback: bool = False
) -> Callable[[Check], Check]:
    """Register a check. Its docstring is the text of `tfcheck explain`.

    `explains` lists the codes that are its symptoms. Among causes of one severity, a lower `order` comes first.
    A fallback runs last, and sees only the errors that no other finding accounts for.
    """

    def register(check: Check) -> Check:
        if code in REGISTERED:
            raise ValueError(f"two rules have the code {code}")
        REGISTERED[code] = Rule(code, severity, explains, order, is_fallback, check)
        return check

    return register
