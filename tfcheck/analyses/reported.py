"""The errors that a resource reports in its conditions, events and logs."""

from collections.abc import Iterator

from msgspec import Struct

from tfcheck.analyses.present import is_condition_current, is_event_current, is_logged_error_current
from tfcheck.errors.phases import Phase, phase_named, phase_of_reason
from tfcheck.knowledge.vocabulary import StatusVerdict, status_verdict
from tfcheck.model.kube import Condition, KubeObject
from tfcheck.model.values import show_duration, show_instant
from tfcheck.snapshot.case import Case

_BAD_WHEN_TRUE = ("Degraded", "Stalled", "Failed", "Error")
_NO_FAILURE = ("Ready", "AsyncOperation", "Reconciling", "Progressing", "Paused", "Suspended", "UpToDate")
_SHORTEST_COPY = 40


class Reported(Struct, frozen=True):
    source: str
    where: str
    message: str
    phase: Phase
    time: float | None
    current: bool
    is_history: bool = False
    """It comes from an event or a log, and not from a condition."""


def reported(case: Case) -> list[Reported]:
    stated = list(_from_conditions(case))
    if not (stated or case.events or case.logs):
        return []
    others = [*_from_events(case), *_from_logs(case)]
    if any(each.current for each in others):  # a table's bare Synced=False adds nothing to an error
        stated = [each for each in stated if each.message != each.where]
    whole = [each for each in stated if each.current]
    return [e for e in (*stated, *others) if not any(_is_cut_from(e.message, o.message) for o in whole if o is not e)]


def _is_cut_from(message: str, whole: str) -> bool:
    """Whether the message is a copy that has lost its end. Without its cause it would pass for another error."""
    part, whole = " ".join(message.split()), " ".join(whole.split())
    return len(part) > _SHORTEST_COPY and part in whole and not whole.endswith(part)


def _from_conditions(case: Case) -> Iterator[Reported]:
    resource = case.resource
    for condition in resource.conditions.values() if resource else ():
        is_bad = (condition.status == "True") == condition.type.endswith(_BAD_WHEN_TRUE)
        if not is_bad or condition.type in _NO_FAILURE or (resource and _is_only_a_notice(resource, condition)):
            continue
        if resource and condition.reason != "ReconcilePaused" and (condition.message or condition.type == "Synced"):
            where = f"{condition.type}={condition.status}" + (f" since {condition.since}" if condition.since else "")
            message, phase = condition.message or condition.reason or where, phase_of_reason(condition.reason)
            is_current = is_condition_current(case, resource, condition)
            yield Reported(resource.source, where, message, phase, condition.time, is_current)


def _is_only_a_notice(resource: KubeObject, condition: Condition) -> bool:
    """Whether a further condition of a Synced and Ready managed resource names no failure. Anyone may set one."""
    if condition.type == "LastAsyncOperation" or condition.status == "True" or not resource.is_managed:
        return False
    names_a_failure = status_verdict(condition.reason) in (StatusVerdict.FAILED, StatusVerdict.DEGRADED)
    return (
        resource.is_true("Synced") and resource.is_true("Ready") and not (names_a_failure or "Health" in condition.type)
    )


def _from_events(case: Case) -> Iterator[Reported]:
    warnings = [event for event in case.events if event.warning]
    for event in sorted(warnings, key=lambda each: (each.age or 0, -(each.last or 0))):
        when = f"at {show_instant(event.last)}" if event.last and event.last < 1e11 else ""
        when = when if event.age is None else f"{show_duration(event.age)} ago"
        where = " ".join(filter(None, (f"event {event.reason}", f"x{event.count}" if event.count > 1 else "", when)))
        phase = phase_of_reason(event.reason)
        is_current = is_event_current(case, event, phase)
        yield Reported(event.source, where, event.message, phase, event.last, is_current, is_history=True)


def _from_logs(case: Case) -> Iterator[Reported]:
    for log in case.logs:
        for error in sorted(log.errors, key=lambda each: -each.seen.line):
            seen, is_current = error.seen, is_logged_error_current(case, log, error)
            is_dated = seen.last is not None  # a message that was pasted alone is what someone asks about
            where = f"line {seen.line}" + (f" (x{seen.count})" if seen.count > 1 else "")
            yield Reported(log.source, where, error.message, phase_named(error.phase), seen.last, is_current, is_dated)
