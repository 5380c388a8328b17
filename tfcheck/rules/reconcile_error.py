from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.kube import KubeObject
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.model.values import show_duration
from tfcheck.rules._commands import kubectl
from tfcheck.rules._rule import Diagnosis, rule

_PATIENCE = 2 * 3600


@rule("reconcile-error", Severity.ERROR, order=90, is_fallback=True)
def reconcile_error(case: Case) -> Iterator[Diagnosis]:
    """The resource reports an error that no other rule explains.

    What it means:
    The resource is failing for a reason that tfcheck has no rule for. The summary is the innermost cause, without the
    wrappers that each layer adds. A resource that is not ready and gives no reason is reported here too, as info while
    it is being created.

    Why it happens:
    Clouds and providers have more errors than any list holds.

    What to do:
    Act on the cloud's own words, and search the provider's issues for them.

    When it is wrong:
    The error may have passed since the evidence was captured.
    """
    by_cause = {failure.cause: failure for failure in reversed(case.failures) if failure.current}
    if case.explained:
        # Beside a cause, a failed operation's leftovers add nothing; only what stops the reconcile does.
        by_cause = {cause: each for cause, each in by_cause.items() if each.where.startswith("Synced")}
    failures = [failure for failure in case.failures if by_cause.get(failure.cause) is failure]
    if failures:
        first = failures[0]
        advice = first.pattern.advice if first.pattern else "Act on this message. The events may say more."
        yield Diagnosis(
            first.cause,
            confirmed=True,
            failures=failures,
            paths=first.paths if first.pattern is None else (),
            remedies=[Remedy("safe", advice, kubectl("describe", case.identity))],
        )
    elif case.resource and case.resource.is_live and not (case.explained or case.deleting or case.is_preview):
        yield from _not_ready(case, case.resource)


def _not_ready(case: Case, resource: KubeObject) -> Iterator[Diagnosis]:
    ready = resource.conditions.get("Ready")
    if (ready and ready.status == "True") or resource.is_resource_summary:
        return
    look = [
        Remedy("safe", "Read its events, and see that its controller is running.", kubectl("describe", case.identity))
    ]
    if not resource.conditions:
        # With a finalizer it has been reconciled, and the status was only left out of the paste.
        if not resource.at_provider and not resource.metadata.get("finalizers"):
            clue = Clue(resource.source, "it has no conditions")
            yield Diagnosis("no controller has reconciled it", False, [clue], look, severity=Severity.WARNING)
        return
    reason = ready.reason if ready else "Creating"
    waited = (case.captured or 0) - ((ready.time if ready else None) or case.captured or 0)
    clue = Clue(resource.source, f"Ready is not True since {ready.since}" if ready else "it has no Ready condition yet")
    busy = case.cloud_status is not None and case.cloud_status.verdict == "busy"
    in_progress = (reason in ("Creating", "Waiting") or busy) and waited < _PATIENCE
    words = "it is not ready yet" if in_progress else "it is not ready"
    words += f" after {show_duration(waited)}" if waited >= _PATIENCE else ""
    summary = f"{words}: {ready.message if ready and ready.message else reason}"
    yield Diagnosis(summary, True, [clue], look, severity=Severity.INFO if in_progress else Severity.WARNING)
