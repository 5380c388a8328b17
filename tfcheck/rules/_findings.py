"""Run every rule on a case, and order what they find: causes first."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from tfcheck.model.case import Case
from tfcheck.model.paths import spell
from tfcheck.model.plan import Difference
from tfcheck.model.report import FieldChange, Finding, Problem, Remedy, Severity
from tfcheck.model.values import SEALED_PREFIX, show
from tfcheck.rules._rule import Diagnosis, Rule


def findings_for(
    case: Case,
    rules: Iterable[Rule],
    ignored: Collection[str],
    problems: list[Problem],
    preview: Callable[[Remedy], Case | None],
) -> tuple[Finding, ...]:
    found: list[tuple[Rule, Diagnosis]] = []
    for rule in rules:
        try:
            for diagnosis in rule.check(_unexplained(case, found) if rule.is_fallback else case):
                found.append((rule, _with_working_remedies(rule, diagnosis, preview)))
        except Exception as error:  # one rule's bug must not hide what the others find
            case.complete = False
            message = f"rule {rule.code} crashed on {case.identity.label} with {type(error).__name__}; please report it"
            problems.append(Problem(case.source, message))
    if not found:
        return ()
    found = [(rule, diagnosis) for rule, diagnosis in found if rule.code not in ignored]
    found.sort(key=lambda pair: (-_severity(*pair).rank, pair[0].order))
    findings = [_finding(case, rule, diagnosis, _cause_of(rule, diagnosis, found)) for rule, diagnosis in found]
    return tuple(sorted(findings, key=lambda each: (each.severity is Severity.INFO, _depth(each, findings))))


def _with_working_remedies(rule: Rule, diagnosis: Diagnosis, preview: Callable[[Remedy], Case | None]) -> Diagnosis:
    def clears(remedy: Remedy) -> bool:
        after = preview(remedy)
        return after is not None and not any(_is_the_same_fault(rule, diagnosis, each) for each in rule.check(after))

    working = [remedy for remedy in diagnosis.remedies if not remedy.patch or clears(remedy)]
    if diagnosis.remedies and not working:
        working = [Remedy("review", "The usual edit of the spec would not clear this.", f"tfcheck explain {rule.code}")]
    return diagnosis._replace(remedies=working)


def _is_the_same_fault(rule: Rule, before: Diagnosis, after: Diagnosis) -> bool:
    return _severity(rule, after) is not Severity.INFO and _may_share_a_field(before, after)


def _may_share_a_field(one: Diagnosis, other: Diagnosis) -> bool:
    first, second = ({path[0] for path in each.all_paths} for each in (one, other))
    return not first or not second or not first.isdisjoint(second)


def _unexplained(case: Case, found: list[tuple[Rule, Diagnosis]]) -> Case:
    if not found:
        return case
    loud = [diagnosis for rule, diagnosis in found if _severity(rule, diagnosis) is not Severity.INFO]
    explained = {failure.cause for diagnosis in loud for failure in diagnosis.failures}
    failures = [failure for failure in case.failures if failure.cause not in explained]
    return replace(case, failures=failures, explained=bool(loud))


def _severity(rule: Rule, diagnosis: Diagnosis) -> Severity:
    return diagnosis.severity or rule.severity


def _cause_of(symptom: Rule, seen: Diagnosis, found: list[tuple[Rule, Diagnosis]]) -> str | None:
    for rule, diagnosis in found:
        is_loud = _severity(rule, diagnosis) is not Severity.INFO
        if is_loud and symptom.code in rule.explains and _may_share_a_field(diagnosis, seen):
            return rule.code
    return None


def _depth(finding: Finding, findings: list[Finding]) -> int:
    cause = next((each for each in findings if each.code == finding.symptom_of), None)
    return 0 if cause is None else 1 + _depth(cause, findings)


def _finding(case: Case, rule: Rule, diagnosis: Diagnosis, cause: str | None) -> Finding:
    by_cause = {failure.cause: failure.clue for failure in reversed(diagnosis.failures)}
    return Finding(
        code=rule.code,
        severity=_severity(rule, diagnosis),
        confidence="confirmed" if diagnosis.confirmed else "likely",
        summary=diagnosis.summary,
        attributes=tuple(dict.fromkeys(map(spell, diagnosis.all_paths))),
        fields=(*field_changes(case, diagnosis.differences, diagnosis.actual_in), *diagnosis.fields),
        evidence=(*diagnosis.clues, *reversed(by_cause.values())),
        remedies=_remedies_of_symptom(diagnosis, cause) if cause else tuple(diagnosis.remedies),
        avoid=tuple(diagnosis.avoid),
        symptom_of=cause,
    )


def _remedies_of_symptom(diagnosis: Diagnosis, cause: str) -> tuple[Remedy, ...]:
    """An edit aimed at the symptom would work against the fix for its cause."""
    harmless = (each for each in diagnosis.remedies if each.risk == "safe" and not each.patch)
    return (Remedy("safe", f"Fix its cause, {cause}."), *harmless)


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
