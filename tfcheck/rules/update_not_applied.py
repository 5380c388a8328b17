from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.kube import KubeObject
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.model.values import text
from tfcheck.rules import _commands as commands
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields, knowledge_clue


@rule("update-not-applied", Severity.WARNING, explains=("update-loop",), order=55)
def update_not_applied(case: Case) -> Iterator[Diagnosis]:
    """A spec change is accepted but has not taken effect.

    What it means:
    The resource reports no error, yet its status still has another value than its spec.

    Why it happens:
    The cloud has queued the change for a maintenance window, the provider has not reconciled this generation, or the
    provider ignores changes to the field.

    What to do:
    Wait for the window, or ask for the change to be applied at once. Otherwise look at the events and the provider pod.

    When it is wrong:
    The evidence may be from the moment between an edit and its update, or the cloud may spell the value its own way.
    """
    resource, waiting = case.resource, case.unapplied
    if resource is None or not waiting or resource.paused or not case.allows("Update") or case.is_failing:
        return
    names = fields(case, (each.path for each in waiting))
    clues = [Clue(resource.source, f"the status has another value for {names}, and no condition reports an error")]
    borne_out = all(each in case.seen_in_cloud for each in waiting)
    if case.cloud and borne_out:
        clues.append(Clue(case.cloud.source, "the cloud does not have the wanted value either"))
    switches = [each.attribute.deferred_unless for each in waiting if each.attribute.deferred_unless]
    if switches and text(case.spec.get(switches[0])) != "true":
        switch = case.field((switches[0],))
        summary = f"Or set {switch} and accept the downtime."
        yield Diagnosis(
            f"the change of {names} is waiting for the maintenance window, because {switch} is not true",
            confirmed=borne_out,
            clues=[
                *clues,
                knowledge_clue(case, waiting[0].attribute.source, f"such changes wait unless {switch} is set"),
            ],
            differences=waiting,
            remedies=[
                Remedy("safe", "Wait for the window."),
                edits.edit(case, "review", summary, edits.set_to(case, [((switches[0],), True)])),
            ],
        )
    elif not case.is_looping and not case.never_settling and not case.drifted and not case.rivals:
        reason, in_progress = _why(case, resource)
        yield Diagnosis(
            f"the change of {names} has not taken effect{reason}",
            confirmed=borne_out,
            clues=clues,
            differences=waiting,
            remedies=[Remedy("safe", "Check again after one poll, with the events.", commands.events(case.identity))],
            severity=Severity.INFO if in_progress else None,
        )


def _why(case: Case, resource: KubeObject) -> tuple[str, bool]:
    status, operation = case.cloud_status, resource.conditions.get("AsyncOperation")
    synced = resource.conditions.get("Synced")
    if status and status.verdict == "failed":
        return f", because the object is {status.value}", False
    if status and status.verdict == "busy":
        return f" yet: the object is {status.value}", True
    if (operation and operation.reason == "Ongoing") or not resource.is_true("Ready"):
        return " yet: an operation is running", True
    if synced and 0 < synced.observed_generation < resource.generation:
        return f": the provider has reconciled generation {synced.observed_generation} of {resource.generation}", False
    return "", False
