"""Run every rule on a case, and order what they find: causes first."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from tfcheck.model.case import Case
from tfcheck.model.paths import spell
from tfcheck.model.plan import Difference
from tfcheck.model.report import FieldChange, Finding, Problem, Severity
from tfcheck.model.values import SEALED_PREFIX, show
from tfcheck.rules._rule import Diagnosis, Rule


def findings_for(
    case: Case, rules: Iterable[Rule], ignored: Collection[str], problems: list[Problem]
) -> tuple[Finding, ...]:
    found: list[tuple[Rule, Diagnosis]] = []
    for rule in rules:
        try:
            for diagnosis in rule.check(_unexplained(case, found) if rule.is_fallback else case):
                found.append((rule, diagnosis))
        except Exception as error:  # one rule's bug must not hide what the others find
            case.complete = False
            message = f"rule {rule.code} crashed on {case.identity.label} with {type(error).__name__}; please report it"
            problems.append(Problem(case.source, message))
    if not found:
        return ()
    found = [(rule, diagnosis) for rule, diagnosis in found if rule.code not in ignored]
    found.sort(key=lambda pair: (-_severity(*pair).rank, pair[0].order))
    findings = [_finding(case, rule, diagnosis, _cause_of(rule, found)) for rule, diagnosis in found]
    return tuple(sorted(findings, key=lambda each: (each.severity is Severity.INFO, _depth(each, findings))))


def _unexplained(case: Case, found: list[tuple[Rule, Diagnosis]]) -> Case:
    if not found:
        return case
    loud = [diagnosis for rule, diagnosis in found if _severity(rule, diagnosis) is not Severity.INFO]
    explained = {failure.cause for diagnosis in loud for failure in diagnosis.failures}
    failures = [failure for failure in case.failures if failure.cause not in explained]
    return replace(case, failures=failures, explained=bool(loud))


def _severity(rule: Rule, diagnosis: Diagnosis) -> Severity:
    return diagnosis.severity or rule.severity


def _cause_of(symptom: Rule, found: list[tuple[Rule, Diagnosis]]) -> str | None:
    causes = (rule for rule, diagnosis in found if _severity(rule, diagnosis) is not Severity.INFO)
    return next((rule.code for rule in causes if symptom.code in rule.explains), None)


def _depth(finding: Finding, findings: list[Finding]) -> int:
    cause = next((each for each in findings if each.code == finding.symptom_of), None)
    return 0 if cause is None else 1 + _depth(cause, findings)


def _finding(case: Case, rule: Rule, diagnosis: Diagnosis, cause: str | None) -> Finding:
    paths = [*(difference.path for difference in diagnosis.differences), *diagnosis.paths]
    actual_in = diagnosis.actual_in or case.actual_view
    by_cause = {failure.cause: failure.clue for failure in reversed(diagnosis.failures)}
    return Finding(
        code=rule.code,
        severity=_severity(rule, diagnosis),
        confidence="confirmed" if diagnosis.confirmed else "likely",
        summary=diagnosis.summary,
        attributes=tuple(dict.fromkeys(map(spell, paths))),
        fields=(
            *(one for each in diagnosis.differences for one in _field_changes(case, each, actual_in)),
            *diagnosis.fields,
        ),
        evidence=(*diagnosis.clues, *reversed(by_cause.values())),
        remedies=tuple(diagnosis.remedies),
        avoid=tuple(diagnosis.avoid),
        symptom_of=cause,
    )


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
