"""What could not be checked for a resource, and why."""

from collections.abc import Iterator

from tfcheck.compare.join import Subject
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.kube import LAST_APPLIED, PROVIDER_META, KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.plan import Effect
from tfcheck.model.report import NotChecked
from tfcheck.model.workdir import Workdir

_NO_RESOURCE = NotChecked("managed resource", "no manifest was given, so its spec and conditions are unknown")
_NO_HISTORY = NotChecked("loops", "no events or provider log were given")


def gaps_in(case: Case, subject: Subject, library: Library) -> list[NotChecked]:
    gaps = [] if case.resource or (case.workdir and case.workdir.orphaned) else [_NO_RESOURCE]
    if case.resource and case.is_preview:
        gaps += _preview_gaps(case, case.resource, subject)
    if subject.verdict and (subject.verdict.trouble or subject.verdict.rejection):
        gaps.append(
            NotChecked("terraform", subject.verdict.trouble or "it rejects the configuration, so there is no plan")
        )
    if case.workdir:
        gaps += _workdir_gaps(case, case.workdir)
        if len(subject.workdirs) > 1:
            gaps.append(
                NotChecked("workdir", f"of {len(subject.workdirs)} copies, only {case.workdir.source} was used")
            )
    elif case.resource and case.resource.is_managed and (case.resource.is_live or not case.is_preview):
        gaps += _status_gaps(case, case.resource)
    if not case.workdir and library.terraform_type(case.identity)[1]:
        gaps.append(NotChecked("type", f"{case.facts.terraform_type} is a guess from the kind's name"))
    for difference in case.plan.differences if case.plan else ():
        if difference.reason.startswith("an expression"):
            gaps.append(NotChecked("plan", f"{case.field(difference.path)} holds {difference.reason}"))
    unknown = [
        case.field(each.path) for each in (case.plan.changes if case.plan else ()) if each.effect is Effect.UNKNOWN
    ]
    if unknown and case.facts.terraform_type:
        gaps.append(NotChecked("plan", f"nothing is known on whether changing {', '.join(unknown)} forces replacement"))
    return gaps


def _workdir_gaps(case: Case, workdir: Workdir) -> Iterator[NotChecked]:
    for reason in workdir.unreadable:
        yield NotChecked("workdir", reason)
    if not workdir.unreadable and not (workdir.config and workdir.state):
        yield NotChecked("plan", f"the workdir has no {'terraform.tfstate' if workdir.config else 'main.tf.json'}")
    if workdir.state and workdir.state.synthesised:
        yield NotChecked("state", "upjet made this state up from the resource, and Terraform has not refreshed it")
    if case.plan and case.plan.basis == "terraform":
        return
    known_for, in_use = case.facts.catalogue_version, workdir.provider_version
    if known_for is None and not case.facts.root.members:
        yield NotChecked("schema", f"no catalogue covers {workdir.terraform_type}; --catalogue adds one")
    elif known_for and in_use and known_for != in_use:
        yield NotChecked("schema", f"the knowledge is from provider version {known_for}, the workdir runs {in_use}")


def _status_gaps(case: Case, resource: KubeObject) -> Iterator[NotChecked]:
    if not resource.status:
        yield NotChecked("status", "the manifest has none; capture the live object with kubectl get -o yaml")
        return
    if any(failure.current and failure.phase in ("connect", "observe") for failure in case.failures) and case.observed:
        yield NotChecked("status", "it is not refreshed while this fails, so the plan may be out of date")
    if case.no_workdir:
        yield NotChecked("workdir", case.no_workdir.reason)
    elif PROVIDER_META in resource.annotations or "AsyncOperation" in resource.conditions:
        yield NotChecked("workdir", f"not given; the provider pod keeps it in /tmp/{resource.identity.uid or '<uid>'}")
    if not (case.events or case.trails or case.is_preview or case.no_workdir):
        yield _NO_HISTORY
    unreported = [case.field((name,)) for name in case.spec if name not in case.observed and name != "region"]
    if unreported and case.observed:
        yield NotChecked("fields", f"the status does not report {listed(unreported)}")


def _preview_gaps(case: Case, resource: KubeObject, subject: Subject) -> Iterator[NotChecked]:
    if not resource.is_managed:
        yield NotChecked("composition", "it is not rendered, so the effect on its managed resources is unknown")
    elif not resource.previous_spec and not case.workdir:
        yield NotChecked("existing object", "no resource of this name is in the evidence, so it counts as new")
    elif LAST_APPLIED not in resource.annotations and subject.authored is None:
        yield NotChecked(
            "removed fields", "the last applied manifest is unknown, so only fields set to null are removed"
        )
    if (
        case.allows("LateInitialize")
        and case.plan
        and any(each.wanted is None or each.defaulted for each in case.plan.changes)
    ):
        yield NotChecked("late initialisation", "it may put a removed field back, with the cloud's value")
