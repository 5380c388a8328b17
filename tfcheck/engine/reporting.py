"""Run the rules on each case, and write the result down."""

from collections.abc import Collection
from functools import partial

from tfcheck.compare.join import Subject
from tfcheck.engine.remedies import after_remedy
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.evidence import Evidence
from tfcheck.model.progress import Progress
from tfcheck.model.report import Finding, Report, ResourceReport
from tfcheck.rules import all_rules
from tfcheck.rules._findings import field_changes, findings_for


def report_on(
    cases: dict[Case, Subject], evidence: Evidence, library: Library, ignored: Collection[str], progress: Progress
) -> Report:
    rules = sorted(all_rules().values(), key=lambda rule: rule.is_fallback)
    problems = list(evidence.problems)
    resources = [
        _resource(case, findings_for(case, rules, ignored, problems, partial(after_remedy, case, subject, library)))
        for case, subject in progress(cases.items(), "Diagnosing", len(cases))
    ]
    return Report(tuple(sorted(resources, key=_sickest_first)), tuple(dict.fromkeys(problems)), tuple(evidence.skipped))


def _resource(case: Case, findings: tuple[Finding, ...]) -> ResourceReport:
    api_version, kind, namespace, name, uid = case.identity
    plan, overruled = case.plan, case.overruled
    return ResourceReport(
        # Logs and event tables may give a group with no version, and a kind only in lower case.
        api_version=None if api_version and api_version.endswith("/") else api_version,
        kind=None if kind and kind.islower() else kind,
        namespace=namespace,
        name=name,
        uid=uid,
        label=f"{kind or case.facts.terraform_type or 'resource'}/{name}",
        terraform_type=case.facts.terraform_type,
        plan=plan.summary() if plan else None,
        plan_if_untainted=plan.untainted.summary() if plan and plan.untainted else None,
        overruled_prediction=(overruled.untainted or overruled).summary() if overruled else None,
        changes=field_changes(case, plan.changes if plan else ()) if case.is_preview else None,
        findings=findings,
        not_checked=tuple(case.not_checked),
        complete=case.complete,
    )


def _sickest_first(resource: ResourceReport) -> tuple[int, bool, str, str, str]:
    rank = -resource.severity.rank if resource.findings and resource.severity else 1
    return rank, resource.complete, resource.kind or "", resource.namespace or "", resource.name
