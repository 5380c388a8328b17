"""Run the rules on each case, and write the result down. A crash spoils only its own rule, or its own resource."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import astuple, replace

from tfcheck.analyses.cloud import was_never_applied
from tfcheck.analyses.owners import parent
from tfcheck.analyses.plans import changes, overruled, planned
from tfcheck.analyses.timeline import timeline
from tfcheck.engine.causes import causes_of
from tfcheck.engine.composites import with_composed_resources
from tfcheck.engine.findings import external_id, field_changes, findings_of
from tfcheck.engine.gaps import gaps
from tfcheck.engine.suppressions import IGNORE, Suppressions, misspelt_annotations
from tfcheck.engine.triage import RankedFinding, standing, triage
from tfcheck.engine.verdicts import verdict_on
from tfcheck.engine.verify_remedies import verify_remedies
from tfcheck.model.errors import TfcheckError
from tfcheck.model.phrases import listed
from tfcheck.model.progress import Progress
from tfcheck.model.report import NotChecked, Problem, Report, ResourceReport
from tfcheck.model.values import show_instant
from tfcheck.rules import all_rules
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import provider_of
from tfcheck.snapshot.snapshot import Snapshot


def report_on(snapshot: Snapshot, cases: Sequence[Case], suppressions: Suppressions, progress: Progress) -> Report:
    evidence, reports = snapshot.evidence, {}
    problems = list(evidence.problems)
    for case in progress(cases, "Diagnosing", len(cases)):
        reports[case], crashes = _guarded(case, suppressions)
        problems += [Problem(case.source, message) for message in crashes]
        if misspelt := misspelt_annotations(case, all_rules()):
            problems.append(Problem(case.source, f"{case.identity.label}: {IGNORE} cannot mean {listed(misspelt)}"))
        case.forget()
    resources = [with_composed_resources(case, reports) for case in cases]
    return Report(
        tuple(sorted(resources, key=worst_first)),
        tuple(dict.fromkeys(problems)),
        tuple(evidence.skipped),
        show_instant(snapshot.now) if snapshot.now else None,
        tuple(replace(each, context=evidence.kube_context) for each in causes_of(list(reports.items()))),
        versions=snapshot.schemas.versions.in_words({each.group for each in resources}),
    )


def diagnose(case: Case) -> ResourceReport:
    """The report on this resource alone, with no finding suppressed by an option."""
    return _guarded(case, Suppressions())[0]


def _guarded(case: Case, suppressions: Suppressions) -> tuple[ResourceReport, list[str]]:
    """Its report, and a message for each crash."""
    found, crashes = _run_rules(case)
    try:
        return _resource(case, found, crashes, suppressions), crashes
    except TfcheckError:
        raise
    except Exception as error:  # evidence of a shape that nobody foresaw
        bare = Case(case.identity, snapshot=case.snapshot, position=case.position)
        found, crashes = _run_rules(bare)
        crashes.insert(0, f"comparing {case.identity.label} failed with {type(error).__name__}; please report it")
        return _resource(bare, found, crashes, suppressions), crashes


def _run_rules(case: Case) -> tuple[list[RankedFinding], list[str]]:
    """What the rules find, and a message for each rule that crashed."""
    ranked, crashes = [], []
    for rule in all_rules().values():
        try:
            for diagnosis in rule.check(case):
                ranked.append(RankedFinding(rule, diagnosis))
        except Exception as error:
            crash = f"rule {rule.code} crashed on {case.identity.label} with {type(error).__name__}"
            crashes.append(f"{crash}; please report it")
    return ranked, crashes


def _after_a_remedy(case: Case) -> list[RankedFinding]:
    return standing(_run_rules(case)[0])


def _resource(
    case: Case, diagnoses: list[RankedFinding], crashes: list[str], suppressions: Suppressions
) -> ResourceReport:
    api_version, kind, namespace, name, uid = astuple(case.identity)
    plan, prediction = case[planned], case[overruled]
    ranked = triage(diagnoses, partial(suppressions.suppressor, case))
    findings = findings_of(case, verify_remedies(case, ranked, _after_a_remedy)) if ranked else []
    not_checked = (*gaps(case), *[NotChecked("comparison", crash, blocks_healthy=True) for crash in crashes])
    verdict, reason = verdict_on(case, ranked, not_checked)
    return ResourceReport(
        # Logs and event tables may give a group with no version, and a kind only in lower case.
        api_version=None if api_version and api_version.endswith("/") else api_version,
        kind=None if kind and kind.islower() else kind,
        namespace=namespace,
        name=name,
        uid=uid,
        label=f"{kind or case.facts.terraform_type or 'resource'}/{name}",
        verdict=verdict,
        verdict_reason=reason,
        applied=not was_never_applied(case),
        parent=parent(case),
        provider=case[provider_of],
        terraform_type=case.facts.terraform_type,
        plan=plan.summary() if plan else None,
        plan_if_untainted=plan.untainted.summary() if plan and plan.untainted else None,
        overruled_prediction=(prediction.untainted or prediction).summary() if prediction else None,
        changes=field_changes(case, case[changes]) if case.is_preview else None,
        findings=tuple([each for each in findings if not each.suppressed_by]),
        suppressed=tuple([each for each in findings if each.suppressed_by]),
        not_checked=not_checked,
        context=case.snapshot.evidence.kube_context,
        terraform_credentials=case.terraform.credentials if case.terraform else None,
        timeline=timeline(case),
        external_id=external_id(case),
        complete=not any(gap.blocks_healthy for gap in not_checked),
    )


def worst_first(resource: ResourceReport) -> tuple[int, int, str, str, str]:
    rank = -resource.severity.rank if resource.severity else 1
    return resource.verdict.health, rank, resource.kind or "", resource.namespace or "", resource.name
