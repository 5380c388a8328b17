from collections.abc import Iterator

from tfcheck.analyses.candidates import is_proven_gone
from tfcheck.analyses.condition import cloud_status, is_healthy_in_cloud
from tfcheck.analyses.failures import Failure, failed_create
from tfcheck.analyses.logged import replace_reason
from tfcheck.analyses.plans import planned
from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.vocabulary import StatusVerdict
from tfcheck.model.kube import CREATE_PENDING, PROVIDER_META
from tfcheck.model.plan import Effect
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Action, Clue, Severity
from tfcheck.model.values import mapping, show_duration, text
from tfcheck.model.workdir import timeouts_in
from tfcheck.remedies import commands
from tfcheck.remedies.deletion import replace_on_purpose
from tfcheck.remedies.restart import restart_warning
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import NO_MANUAL_APPLY, fields
from tfcheck.snapshot.case import Case

_TIMED_OUT = ("timeout", "timed out", "deadline exceeded")


@rule("tainted-state", Severity.ERROR, explains=("prevent-destroy-conflict",))
def tainted_state(case: Case) -> Iterator[Diagnosis]:
    """The instance is tainted, usually by a create that partly failed.

    What it means:
    Terraform has marked the external resource as damaged and wants to replace it. upjet forbids replacements and never
    removes the taint, so the resource stays Ready but not Synced and no change is applied. No argument is the cause.

    Why it happens:
    The cloud accepted the create and returned an id, and then a later step failed, most often a wait that timed out.

    What to do:
    Find out why the create failed, and check the external resource. If it is healthy, run `terraform untaint` in the
    workdir. If it is not, delete and recreate the managed resource. A pod restart also removes the taint, but is safe
    only when the provider can find the external resource from its external name.

    When it is wrong:
    With the state file it is certain. Without it, the taint is inferred from a failed create followed by a refused
    replacement.
    """
    state, create = case.state, case[failed_create]
    if case.workdir and case.workdir.orphaned:
        return
    if state and state.tainted:
        clues = [Clue(state.source, 'the instance has "status": "tainted"')]
    elif (plan := case[planned]) is None or plan.untainted is None:
        return
    elif case[replace_reason]:
        clues = [Clue(case.logs[0].source, "Terraform's plan gives the reason: tainted")]
    else:
        clues = [Clue(case.source, "a create failed, and the next plan wants a replacement")]
    clues += _timing(case, create)
    if case.cloud and case.exists:
        status = f" and is {case.cloud.status}" if case.cloud.status else ""
        clues.append(Clue(case.cloud.source, f"the external resource exists{status}"))
    if case.deleting:
        yield Diagnosis("tainted, which does not block the deletion", True, clues, severity=Severity.INFO)
        return
    yield Diagnosis(
        _summary(create),
        confirmed=state is not None or bool(case[replace_reason]),
        clues=clues,
        failures=[create] if create else [],
        remedies=_remedies(case),
        accounts_for=[Signal.TAINT, Signal.REFUSAL],
        avoid=(NO_MANUAL_APPLY, restart_warning(case)),
    )


def _summary(create: Failure | None) -> str:
    origin = ""
    if create and any(word in create.message.lower() for word in _TIMED_OUT):
        origin = " by a create that timed out"
    elif create:
        origin = " by a create that failed"
    return f"tainted{origin}, so Terraform wants to replace it"


def _timing(case: Case, create: Failure | None) -> Iterator[Clue]:
    limit = _create_timeout(case)
    began = case.resource.annotated_time(CREATE_PENDING) if case.resource else None
    if create and create.time and began and create.time >= began:
        against = f"; its timeout is {limit}" if limit else ""
        yield Clue(create.source, f"the create failed {show_duration(create.time - began)} after it began{against}")
    elif limit:
        yield Clue(case.actual_source, f"a create that exceeds its timeout of {limit} leaves a taint")


def _create_timeout(case: Case) -> str:
    workdir = case.workdir
    timeouts = workdir.state.timeouts if workdir and workdir.state else {}
    if not timeouts and case.resource and PROVIDER_META in case.resource.annotations:
        timeouts = timeouts_in(mapping(parse_document(text(case.resource.annotations[PROVIDER_META]))))
    if "create" in timeouts:
        return show_duration(timeouts["create"])
    return text(workdir.config.timeouts.get("create")) if workdir and workdir.config else ""


def _remedies(case: Case) -> list[Remedy]:
    status = case[cloud_status]
    if is_proven_gone(case):
        return [
            Remedy(
                "safe", "The external resource is gone. The next refresh removes the taint, and a new one is created."
            )
        ]
    if case.exists is False:
        return [
            Remedy(
                "review",
                "Your credentials did not find the external resource. If it is gone, a refresh removes the taint.",
            )
        ]
    if status and status.verdict is StatusVerdict.FAILED:
        hopeless = Remedy(
            "safe", f"The external resource is {status.value}, and untainting would only hide that. Fix the cause."
        )
        return [hopeless, replace_on_purpose(case, "Then")]
    seen = f" It was last seen as {status.value}." if status else ""
    untaint = (
        f"Check that the external resource is healthy.{seen} Then run terraform untaint, which changes only the state."
    )
    remedies = []
    is_healthy = is_healthy_in_cloud(case)
    if is_healthy:
        untaint = (
            "The cloud reports the external resource as healthy. Run terraform untaint, which changes only the state."
        )
    after = plan.untainted if (plan := case[planned]) else None
    if after and after.action is Action.REPLACE:
        untaint += f" That is not enough: {fields(case, after.forcing)} would still block."
    elif after and not after.certain:
        doubtful = (each.path for each in after.differences if each.effect is Effect.UNKNOWN)
        untaint += f" The change of {fields(case, doubtful)} may still block it."
    elif after and case.workdir:
        untaint += " Nothing else blocks it."
    if not case.workdir and not case.no_workdir:
        remedies.append(Remedy("safe", "Confirm the taint in the state file.", commands.collect(case)))
    untaint += commands.where_to_run(case)
    if case.identity.kind is None:
        untaint += " Pause the resource meanwhile, or a refresh may undo it."
    remedies.append(Remedy("safe" if is_healthy else "review", untaint, commands.untaint(case)))
    return [*remedies, replace_on_purpose(case)]
