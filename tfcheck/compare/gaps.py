"""What could not be checked for a resource, and why."""

from collections.abc import Iterator

from tfcheck.compare.join import Subject
from tfcheck.knowledge.library import Library
from tfcheck.model.case import Case
from tfcheck.model.kube import PROVIDER_META, KubeObject
from tfcheck.model.plan import Effect
from tfcheck.model.report import NotChecked
from tfcheck.model.workdir import Workdir

_NO_RESOURCE = NotChecked("managed resource", "no manifest was given, so its spec and conditions are unknown")
_NO_HISTORY = NotChecked("loops", "no events or provider log were given")


def gaps_in(case: Case, subject: Subject, library: Library) -> list[NotChecked]:
    gaps = [] if case.resource else [_NO_RESOURCE]
    if case.workdir:
        gaps += _workdir_gaps(case, case.workdir)
        if len(subject.workdirs) > 1:
            gaps.append(
                NotChecked("workdir", f"of {len(subject.workdirs)} copies, only {case.workdir.source} was used")
            )
    elif case.resource and case.resource.is_managed:
        gaps += _status_gaps(case, case.resource, subject.gaps)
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
    known_for, in_use = case.facts.catalogue_version, workdir.provider_version
    if known_for is None and not case.facts.root.members:
        yield NotChecked("schema", f"no catalogue covers {workdir.terraform_type}; --catalogue adds one")
    elif known_for and in_use and known_for != in_use:
        yield NotChecked("schema", f"the knowledge is from provider version {known_for}, the workdir runs {in_use}")


def _status_gaps(case: Case, resource: KubeObject, collected: list[NotChecked] | None) -> Iterator[NotChecked]:
    if not resource.status:
        yield NotChecked("status", "the manifest has none; capture the live object with kubectl get -o yaml")
        return
    if collected is not None:
        yield from collected
    elif PROVIDER_META in resource.annotations or "AsyncOperation" in resource.conditions:
        yield NotChecked("workdir", f"not given; the provider pod keeps it in /tmp/{resource.identity.uid or '<uid>'}")
    if not case.events and not case.trails and collected is None:
        yield _NO_HISTORY
    unreported = [case.field((name,)) for name in case.spec if name not in case.observed and name != "region"]
    if unreported and case.observed:
        more = f" and {len(unreported) - 4} more" if len(unreported) > 4 else ""
        yield NotChecked("fields", f"the status does not report {', '.join(unreported[:4])}{more}")
