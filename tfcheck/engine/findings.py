"""Write a diagnosis down as a finding."""

import hashlib
from collections.abc import Iterable

from tfcheck.engine.triage import Found
from tfcheck.engine.trials import working_remedies
from tfcheck.model.paths import spell
from tfcheck.model.plan import Difference
from tfcheck.model.report import Clue, FieldChange, Finding, Remedy
from tfcheck.model.values import SEALED_PREFIX, show
from tfcheck.snapshot.case import Case


def finding_id(case: Case, found: Found) -> str:
    parts = (case.key, found.rule.code, *sorted(set(map(spell, found.diagnosis.all_paths))))
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:16]


def finding(case: Case, found: Found) -> Finding:
    diagnosis = found.diagnosis
    clues: dict[str, Clue] = {}
    for failure in diagnosis.failures:
        clues.setdefault(failure.cause, failure.clue)
    return Finding(
        id=finding_id(case, found),
        code=found.rule.code,
        severity=found.severity,
        confidence="confirmed" if diagnosis.confirmed else "likely",
        summary=diagnosis.summary,
        attributes=tuple(dict.fromkeys(map(spell, diagnosis.all_paths))),
        fields=(*field_changes(case, diagnosis.differences, diagnosis.actual_in), *diagnosis.fields),
        evidence=(*diagnosis.clues, *clues.values()),
        # An edit aimed at a symptom would work against the fix for its cause.
        remedies=(Remedy("safe", f"Fix its cause, {found.cause}."),)
        if found.cause
        else (*working_remedies(case, found),),
        avoid=tuple(diagnosis.avoid),
        symptom_of=found.cause,
        suppressed_by=found.suppressed_by,
    )


def field_changes(case: Case, differences: Iterable[Difference], actual_in: str = "") -> tuple[FieldChange, ...]:
    return tuple(change for each in differences for change in _field_changes(case, each, actual_in or case.actual_view))


def _field_changes(case: Case, difference: Difference, actual_in: str) -> list[FieldChange]:
    name = case.field(difference.path)
    if difference.inside:
        return [
            FieldChange(f"{name} at {place or 'the top'}", show(wanted), show(actual), actual_in)
            for place, wanted, actual in difference.inside
        ]
    wanted, actual = show(difference.wanted), show(difference.actual)
    note = "the wanted value is the provider's default" if difference.defaulted else ""
    if wanted.startswith(SEALED_PREFIX) and actual.startswith(SEALED_PREFIX):
        note = "they differ"
    return [FieldChange(name, wanted, actual, actual_in, note)]
