from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tfcheck.analyses.condition import is_busy
from tfcheck.analyses.error_causes import was_created
from tfcheck.analyses.error_fields import foreign_word
from tfcheck.analyses.failures import Failure, blocking, current, failures
from tfcheck.composition.readiness import waits
from tfcheck.errors.steps import GROUPS, Step
from tfcheck.knowledge.vocabulary import tracker
from tfcheck.model.kube import Condition, KubeObject
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.model.values import instant, show_duration
from tfcheck.remedies import commands
from tfcheck.rules._errors import name_clues, next_step, origin_clues, step_clues
from tfcheck.rules._rule import Diagnosis, Signal, divisible, rule
from tfcheck.rules._wording import with_restart
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import time_since

_PATIENCE = 2 * 3600
"""The slowest creates, such as of a managed cluster, take over an hour."""
_FIRST_RECONCILE = 60
_MOST_WAITS = 3


@rule("reconcile-error", Severity.ERROR, is_fallback=True)
def reconcile_error(case: Case) -> Iterator[Diagnosis]:
    """The resource reports an error that no other rule explains.

    What it means:
    The resource is failing for a reason that tfcheck has no rule for. The summary is the innermost cause, without the
    wrappers that each layer adds. A resource that is not ready and gives no reason is reported here too, as info while
    it is being created.

    Why it happens:
    Clouds and providers have more errors than any list holds.

    What to do:
    Fix the error in the cloud's message, and search the provider's issues for it.

    When it is wrong:
    The error may have cleared since the evidence was captured.
    """
    resource = case.resource
    if errors := case[current]:
        yield from divisible(sorted(errors, key=lambda e: e not in case[blocking][:1]), partial(_unexplained, case))
    if case[blocking] or case.deleting or case.is_preview or resource is None or not resource.is_live:
        return
    if outdated := [each for each in case[failures] if each.predates_edit]:
        wait = Remedy("safe", "Wait one reconcile, and check again.")
        summary = "its last error is about an earlier spec, so wait one reconcile"
        yield Diagnosis(summary, True, remedies=[wait], failures=outdated, severity=Severity.INFO)
    elif resource.partial and (last := resource.conditions.get("LastAsyncOperation")) and _is_old(resource, last):
        summary = "LastAsyncOperation shows an old failure: the provider keeps it until it next creates or updates"
        clue = Clue(resource.source, f"it dates from {last.since}, and Synced and Ready have been True since later")
        yield Diagnosis(summary, True, [clue], severity=Severity.INFO)
    elif not (resource.is_true("Ready") or tracker(case.identity.kind)):
        yield from (replace(each, about=[Signal.NOT_READY]) for each in _not_ready(case, resource))


def _is_old(resource: KubeObject, last: Condition) -> bool:
    return last.status == "False" and bool(last.message) and resource.is_true("Synced") and resource.is_true("Ready")


def _unexplained(case: Case, errors: list[Failure]) -> Diagnosis:
    first, synced = errors[0], case.condition("Synced")
    if len(errors) == 1 and synced and synced.status == "False" and not (synced.message or synced.reason):
        look = Remedy("safe", "Its Synced condition has the message. Check that output.", commands.look(case.identity))
        clue = Clue(first.source, "Synced is False, with no message")
        summary = "it is not synced, and what was given does not say why"
        return Diagnosis(summary, True, [clue], [look], accounts_for=errors)
    advice = dict.fromkeys(each.pattern.advice for each in errors if each.pattern and each.pattern.advice)
    unknown = [] if first.pattern and first.pattern.advice else [_where_to_look(case, first)]
    clues = [*step_clues(first), *origin_clues(case, first.paths, only_written=first.pattern is not None)]
    is_about_the_id = first.step is Step.IMPORT or (first.step is Step.READ and not case[was_created])
    if is_about_the_id and (first.is_inferred or not (first.pattern or first.paths)):
        clues += name_clues(case, first)
    return Diagnosis(
        f"{first.pattern.meaning}: {first.cause}" if first.pattern else first.cause,
        confirmed=first.is_certain,
        clues=clues,
        failures=errors,
        paths=first.paths if first.pattern is None else (),
        remedies=[
            *(Remedy("safe", each, commands.look(case.identity)) for each in (*unknown, *advice)),
            *with_restart(case, first),
        ],
    )


def _where_to_look(case: Case, failure: Failure) -> str:
    """Advice for a text that no pattern knows, by the word that it quotes and the step that fails."""
    if not failure.paths and failure.step in GROUPS["call"] and (word := foreign_word(case, failure.cause)):
        return (
            f'"{word}" is neither a value of this resource nor its external name. Check whether it is a setting of '
            "the ProviderConfig or its Secret: if so, the fault is there. Otherwise act on the message."
        )
    is_whole = case.resource is not None and case.resource.is_live and not case.resource.partial
    if failure.step is Step.READ and is_whole and case[was_created] is False and case.allows("Create"):
        return (
            "This is the read that comes before the create, so nothing has been created yet. "
            "If the message is about neither the spec nor the ProviderConfig, it is the provider's defect."
        )
    return next_step(failure)


def _not_ready(case: Case, resource: KubeObject) -> Iterator[Diagnosis]:
    ready, made = resource.conditions.get("Ready"), instant(resource.metadata.get("creationTimestamp"))
    look = [Remedy("safe", "Read its events, and check that its controller is running.", commands.look(case.identity))]
    if not resource.conditions:
        # With a finalizer it has been reconciled, and the status was only left out of the paste.
        is_new = case.snapshot.evidence.captured_at and made and time_since(case, made) < _FIRST_RECONCILE
        if not (
            resource.at_provider or resource.metadata.get("finalizers") or is_new or resource.partial or case.workdir
        ):
            clue = Clue(resource.source, "it has no conditions")
            yield Diagnosis("no controller has reconciled it", False, [clue], look, severity=Severity.WARNING)
        return
    if ready is None and (case.observed or resource.partial or not resource.is_true("Synced")):
        return
    if ready and resource.partial and not ready.reason:
        return  # a table does not say whether it is still being created
    reason, waited = ready.reason if ready else "Creating", time_since(case, ready.time if ready else made)
    since = f" since {ready.since}" if ready and ready.since else ""
    clue = Clue(resource.source, f"Ready is not True{since}" if ready else "it has no Ready condition yet")
    under_way = (reason in ("Creating", "Waiting") or is_busy(case)) and waited < _PATIENCE
    words = "it is not ready yet" if under_way else "it is not ready"
    words += f" after {show_duration(waited)}" if waited >= _PATIENCE else ""
    summary = f"{words}: {ready.message if ready and ready.message else reason}"
    summary += "".join(f"; {each.in_words}" for each in case[waits][:_MOST_WAITS] if each.reason)
    severity = Severity.INFO if under_way else Severity.WARNING
    yield Diagnosis(summary, True, [clue], look, severity=severity, under_way=under_way)
