"""The errors that a resource reports, and whether each is current, going by the evidence's own times."""

from collections.abc import Iterator
from functools import lru_cache

from tfcheck.compare import messages
from tfcheck.knowledge.error_patterns import match_error
from tfcheck.model.activity import CREATED, UPDATED, Event, LoggedError, Trail
from tfcheck.model.case import Case, Failure
from tfcheck.model.facts import ErrorPattern
from tfcheck.model.kube import Condition, KubeObject
from tfcheck.model.terraform import TerraformAnswer
from tfcheck.model.values import show_duration, show_instant

_PHASE_BY_REASON = {
    "ApplyFailure": "apply",
    "DestroyFailure": "delete",
    "AsyncCreateFailure": "create",
    "AsyncUpdateFailure": "update",
    "AsyncDeleteFailure": "delete",
    "CannotConnectToProvider": "connect",
    "CannotObserveExternalResource": "observe",
    "CannotCreateExternalResource": "create",
    "CannotUpdateExternalResource": "update",
    "CannotDeleteExternalResource": "delete",
}
_BACKOFF = 120
"""A failing reconcile is retried within a minute, so an error that is older than this has stopped."""
_LONGEST_CAUSE = 2000


def failures_of(case: Case) -> list[Failure]:
    found = list(_from_conditions(case, case.resource)) if case.resource else []
    for event in sorted(case.events, key=lambda each: (each.age or 0, -(each.last or 0))):
        if event.warning:
            when = f"{show_duration(event.age)} ago" if event.age is not None else _at(event.last)
            where = " ".join(filter(None, (f"event {event.reason}", f"x{event.count}" * (event.count > 1), when)))
            phase, current = _PHASE_BY_REASON.get(event.reason, ""), _event_is_current(case, event)
            found.append(_failure(case, event.source, where, event.message, phase, event.last, current, logged=True))
    for trail in case.trails:
        for error in sorted(trail.errors, key=lambda each: -each.seen.line):
            seen, current = error.seen, _logged_is_current(case, trail, error)
            where = f"line {seen.line}" + f" (x{seen.count})" * (seen.count > 1)
            found.append(
                _failure(case, trail.source, where, error.message, error.phase, seen.last, current, logged=True)
            )
    return found


def rejection(case: Case, verdict: TerraformAnswer) -> Failure:
    return _failure(case, verdict.program, "plan", verdict.rejection, "observe", None, current=True)


def _at(time: float | None) -> str:
    return f"at {show_instant(time)}" if time and time < 1e11 else ""


def _from_conditions(case: Case, resource: KubeObject) -> Iterator[Failure]:
    for condition in resource.conditions.values():
        if condition.status == "True" or condition.type in ("Ready", "AsyncOperation"):
            continue
        if condition.reason != "ReconcilePaused" and (condition.message or condition.type == "Synced"):
            where = f"{condition.type}={condition.status}" + f" since {condition.since}" * bool(condition.since)
            message, phase = condition.message or condition.reason or where, _PHASE_BY_REASON.get(condition.reason, "")
            current = not _is_left_over(case, resource, condition)
            yield _failure(case, resource.source, where, message, phase, condition.time, current)


def _is_left_over(case: Case, resource: KubeObject, condition: Condition) -> bool:
    """The Terraform CLI client keeps the result of its last operation until it runs another."""
    if condition.type != "LastAsyncOperation" or not (resource.is_true("Synced") and resource.is_true("Ready")):
        return False
    recovered = max(resource.conditions[name].time or 0 for name in ("Synced", "Ready"))
    # In-process clients clear it themselves, and show Synced again for the moment of each retry.
    margin = 3600 if condition.reason.startswith("Async") else 0
    settled = case.plan is None or case.plan.action == "no-op"
    return settled and recovered > (condition.time or recovered) + margin


def _synced(case: Case) -> Condition | None:
    return case.resource.conditions.get("Synced") if case.resource else None


def _outlasts_conditions(case: Case, synced: Condition, time: float | None) -> bool:
    """Each error rewrites Synced, so one that is later than it was captured after the resource was."""
    return time is not None and time > (synced.time or time) + 1 and time >= (case.captured or time) - _BACKOFF


def _event_is_current(case: Case, event: Event) -> bool:
    synced = _synced(case)
    if synced and event.age is None:
        return _outlasts_conditions(case, synced, event.last)
    if synced:
        flapping = synced.status == "True" and event.count > 3
        return (event.age or 0) <= _BACKOFF and (flapping or (synced.status != "True" and not synced.message))
    # An asynchronous create or update is announced before it fails, so its event must be clearly later.
    others = [each for each in case.events if each.warning or each.reason in (CREATED, UPDATED)]
    return not any(_seconds_later(each, event) > (_BACKOFF if each.warning or each.count > 2 else 5) for each in others)


def _seconds_later(one: Event, other: Event) -> float:
    if one.age is not None and other.age is not None:
        return other.age - one.age
    return one.last - other.last if one.last and other.last else 0


def _logged_is_current(case: Case, trail: Trail, error: LoggedError) -> bool:
    seen, synced = error.seen, _synced(case)
    settled = [
        tally for each in case.trails for tally in (each.up_to_date, each.succeeded) if each is trail or tally.last
    ]
    # While an asynchronous retry runs, the resource is logged as up to date.
    if error.phase in ("create", "update", "apply", "delete") and seen.count > 1:
        settled = [
            tally for tally in settled if tally is trail.succeeded or (tally.last or 0) - (seen.last or 0) > _BACKOFF
        ]
    if error.phase in ("connect", "observe", ""):
        settled += [trail.updates, trail.creates]
    if any(tally.count and tally.is_after(seen) for tally in settled):
        return False
    if synced and trail.target.name + (trail.target.uid or "") and seen.last is not None:
        return _outlasts_conditions(case, synced, seen.last)
    return not any((other.seen.last or 0) - (seen.last or float("inf")) > _BACKOFF for other in trail.errors)


@lru_cache(maxsize=4096)
def _understood(raw: str, phase: str) -> tuple[str, str, str, ErrorPattern | None, dict[str, str]]:
    message = messages.tidy(raw)
    phase = messages.phase_of(message) or phase if phase != "apply" else phase
    return message, messages.innermost_cause(message)[:_LONGEST_CAUSE], phase, *match_error(message, phase)


def _failure(
    case: Case, source: str, where: str, raw: str, phase: str, time: float | None, current: bool, logged: bool = False
) -> Failure:
    message, cause, phase, pattern, captured = _understood(raw, phase)
    code = pattern.code if pattern else None
    if code == "transient":
        code, current = "reconcile-error", current and not logged
    paths = messages.captured_fields(captured.get("field", ""), case.facts.root)
    paths = paths or messages.fields_named(cause, case.spec, case.facts.root)
    if phase in ("update", "apply") and not paths and case.plan and len(case.plan.changes) < 3:
        paths = [change.path for change in case.plan.changes]  # what the update was about
    if pattern and pattern.name == "dependency-not-found":
        # An id that someone wrote, rather than one that a reference resolved, is simply wrong.
        written = [(name,) for name, value in case.spec.items() if name.endswith("_id") and f"/{value}:" in message]
        if written and not case.spec_path((f"{written[0][0]}_ref",))[1]:
            code, paths = "invalid-argument", [*written]
    return Failure(source, where, message, cause, phase, time, current, code, pattern, captured, paths)
