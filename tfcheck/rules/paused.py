from collections.abc import Iterator

from tfcheck.analyses.pending import unapplied
from tfcheck.model.kube import PAUSED
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.remedies.deletion import resuming
from tfcheck.rules._rule import Diagnosis, Signal, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case


@rule("paused", Severity.WARNING, outranks=("update-not-applied",))
def paused(case: Case) -> Iterator[Diagnosis]:
    """Reconciliation is paused.

    What it means:
    Nothing is read, changed or deleted. The status and the Ready condition are as old as the pause.

    Why it happens:
    The annotation `crossplane.io/paused` is "true", or `managementPolicies` is an empty list.

    What to do:
    Find out why it was paused, and resume it.

    When it is wrong:
    The pause may be intended; `--ignore paused` keeps it out of the exit status.
    """
    resource = case.resource
    if resource and resource.paused:
        clue = Clue(resource.source, f"{PAUSED} is set" if resource.policies else "managementPolicies is empty")
    elif resource and resource.partial and any(e.reason == "ReconcilePaused" for e in resource.conditions.values()):
        clue, resource = Clue(resource.source, "its Synced condition says ReconcilePaused"), None
    elif resource is None and (source := _logged_pause(case)):
        clue = Clue(source, "the reconciler reports that it is paused")
    else:
        return
    waiting = case[unapplied]
    remedy = (
        resuming(case, resource)
        if resource
        else Remedy("review", "Resume the resource.", commands.resume(case.identity))
    )
    yield Diagnosis(
        "reconciliation is paused" + (f", so the change of {fields(case, waiting)} waits" if waiting else ""),
        confirmed=True,
        clues=[clue],
        differences=waiting,
        accounts_for=[Signal.NOT_READY],
        remedies=[remedy],
    )


def _logged_pause(case: Case) -> str | None:
    for log in case.logs:
        if log.paused.count and log.paused.is_after(log.up_to_date):
            return log.source
    return next((event.source for event in case.events if event.reason == "ReconciliationPaused"), None)
