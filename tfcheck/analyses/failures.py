"""The errors that a resource reports, and whether each is current, going by the evidence's own times."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tfcheck.analyses import messages
from tfcheck.analyses.predicted import edited, predicted
from tfcheck.knowledge.error_patterns import match_error
from tfcheck.model.activity import CREATED, UPDATED, Event, LoggedError, Trail
from tfcheck.model.facts import ErrorPattern
from tfcheck.model.go_text import go_unquote
from tfcheck.model.kube import CREATE_PENDING, Condition, KubeObject
from tfcheck.model.paths import AttrPath, value_at
from tfcheck.model.report import Clue
from tfcheck.model.values import show_duration, show_instant, text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import last_seen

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
_OPERATIONS = ("create", "update", "apply", "delete")
_BAD_WHEN_TRUE = ("Degraded", "Stalled", "Failed", "Error")
_NO_FAILURE = ("Ready", "AsyncOperation", "Reconciling", "Progressing", "Paused", "Suspended")
_BEYOND_THE_SPEC = (
    "credentials-error",
    "throttled",
    "creation-result-unknown",
    "terraform-init-failed",
    "stuck-deletion",
)
_BACKOFF = 120
"""A failing reconcile is retried within a minute, so an error that is older than this has stopped."""
_EVENT_BURST, _EVENT_REFILL = 24, 300
"""After this many events, client-go lets an object have one in so many seconds."""
_ANNOUNCED_EARLY = 5
"""An asynchronous operation is announced before it fails, so its event must be this much later to be a success."""
_LONGEST_CREATE = 3 * 3600
_LONGEST_CAUSE = 2000
_UPDATING = ("updating", "modifying", "update ", "modify ")
_CREATING = ("creat", "become ready", "become active", "become available", "provisioning")


class Failure(NamedTuple):
    """An error that a condition, event or log line reports."""

    source: str
    where: str
    message: str
    cause: str
    """The message with its wrappers peeled off."""
    phase: str
    """connect, observe, create, update, delete, apply (a create or an update), or empty."""
    time: float | None
    current: bool
    code: str | None
    pattern: ErrorPattern | None
    captured: dict[str, str]
    paths: list[AttrPath]
    """The fields that the message names."""
    predates_edit: bool = False
    """It is about a spec that has since been changed, and so is not current."""

    @property
    def is_transient(self) -> bool:
        return self.pattern is not None and self.pattern.code == "transient"

    @property
    def clue(self) -> Clue:
        return Clue(self.source, f"{self.where}: {self.cause}")


def failures(case: Case) -> list[Failure]:
    """Past ones too."""
    found = [*_from_conditions(case), *_from_events(case), *_from_logs(case)]
    if found and (changed := case[edited]) is not None:
        found = [each for each in found if _outlives(case, each, changed, found)]
    elif found and not case.deleting:
        found = [e._replace(current=False, predates_edit=True) if _predates_edit(case, e, found) else e for e in found]
    if case.terraform and case.terraform.rejection:
        found.insert(0, _failure(case, case.terraform.program, "plan", case.terraform.rejection, "observe", None, True))
    return found


def current(case: Case) -> list[Failure]:
    return [failure for failure in case[failures] if failure.current]


def failing_with(case: Case, code: str) -> list[Failure]:
    return [failure for failure in case[current] if failure.code == code]


def failed_create(case: Case) -> Failure | None:
    return next((failure for failure in case[failures] if _is_of_a_create(case, failure)), None)


def _is_of_a_create(case: Case, failure: Failure) -> bool:
    """Terraform's CLI words a failed create and a failed update alike. Only the first taints."""
    if failure.phase not in ("apply", "create") or failure.is_transient:
        return False
    began = case.resource.annotated_time(CREATE_PENDING) if case.resource else None
    cause = failure.message.lower().partition("failed: ")[2] or failure.message.lower()
    soon_after = began and failure.time and 0 <= failure.time - began <= _LONGEST_CREATE
    return not any(word in cause[:80] for word in _UPDATING) and (soon_after or any(w in cause for w in _CREATING))


def _outlives(case: Case, failure: Failure, changed: set[str], others: list[Failure]) -> bool:
    """Whether the error stays once these arguments have been edited."""
    if failure.code == "prevent-destroy-conflict" and (case.workdir or not failure.captured):
        return not case.workdir and any(_is_of_a_create(case, each) for each in others)  # only a taint is sure to stay
    if failure.code in _BEYOND_THE_SPEC or (
        failure.phase == "apply" and _is_of_a_create(case, failure) and case.observed
    ):
        return True
    return bool(failure.paths) and not any(path[0] in changed for path in failure.paths)


def _predates_edit(case: Case, failure: Failure, others: list[Failure]) -> bool:
    if not failure.current or case.resource is None:
        return False
    written = [text(value_at(case.spec, path)) for path in failure.paths]
    if written and "new" in failure.captured:
        old, new = (go_unquote(failure.captured.get(side, "")) for side in ("old", "new"))
        return written[0] != new and (case.resource.is_behind or written[0] == old != "")
    if not case.resource.is_behind or any(value and value in failure.cause for value in written):
        return False
    return not _outlives(case, failure._replace(paths=[]), set(), others)


def _from_conditions(case: Case) -> Iterator[Failure]:
    resource = case.resource
    for condition in resource.conditions.values() if resource else ():
        is_bad = (condition.status == "True") == condition.type.endswith(_BAD_WHEN_TRUE)
        if not is_bad or condition.type in _NO_FAILURE:
            continue
        if resource and condition.reason != "ReconcilePaused" and (condition.message or condition.type == "Synced"):
            where = f"{condition.type}={condition.status}" + f" since {condition.since}" * bool(condition.since)
            message, phase = condition.message or condition.reason or where, _PHASE_BY_REASON.get(condition.reason, "")
            is_current = not _is_left_over(case, resource, condition)
            yield _failure(case, resource.source, where, message, phase, condition.time, is_current)


def _is_left_over(case: Case, resource: KubeObject, condition: Condition) -> bool:
    """The Terraform CLI client keeps the result of its last operation until it runs another. The others clear it."""
    if condition.type != "LastAsyncOperation" or condition.reason.startswith("Async"):
        return False
    if not (resource.is_true("Synced") and resource.is_true("Ready")):
        return False
    recovered, plan = max(resource.conditions[name].time or 0 for name in ("Synced", "Ready")), case[predicted]
    is_settled = plan is None or plan.action == "no-op"
    return is_settled and (recovered > (condition.time or recovered) or case.state is not None)


def _synced(case: Case) -> Condition | None:
    return case.resource.conditions.get("Synced") if case.resource else None


def _outlasts_conditions(case: Case, synced: Condition, time: float | None, silence: float = _BACKOFF) -> bool:
    """Each error rewrites Synced, so one that is later than it was captured after the resource was."""
    return time is not None and time > (synced.time or time) + 1 and time >= case[last_seen] - silence


def _from_events(case: Case) -> Iterator[Failure]:
    warnings = [event for event in case.events if event.warning]
    for event in sorted(warnings, key=lambda each: (each.age or 0, -(each.last or 0))):
        when = f"at {show_instant(event.last)}" if event.last and event.last < 1e11 else ""
        when = when if event.age is None else f"{show_duration(event.age)} ago"
        where = " ".join(filter(None, (f"event {event.reason}", f"x{event.count}" * (event.count > 1), when)))
        phase = _PHASE_BY_REASON.get(event.reason, "")
        is_current = _event_is_current(case, event, phase)
        yield _failure(case, event.source, where, event.message, phase, event.last, is_current, logged=True)


def _event_is_current(case: Case, event: Event, phase: str) -> bool:
    synced, silence = _synced(case), _BACKOFF + _EVENT_REFILL * (event.count >= _EVENT_BURST)
    if synced and event.age is None:
        return _outlasts_conditions(case, synced, event.last, silence)
    if synced:
        flapping = synced.status == "True" and event.count > 3
        return (event.age or 0) <= silence and (flapping or (synced.status != "True" and not synced.message))
    for other in case[_latest_events]:
        later = _seconds_later(other, event)
        if other.warning or (other.count > 2 and phase in _OPERATIONS):
            is_over = later > silence
        else:
            is_over = later > (_ANNOUNCED_EARLY if phase in _OPERATIONS else 0)
        if is_over:
            return False
    return True


def _latest_events(case: Case) -> list[Event]:
    """Of each sort that can end an error."""
    telling = [each for each in case.events if each.warning or each.reason in (CREATED, UPDATED)]
    telling.sort(key=lambda each: (-(each.age or 0), each.last or 0))
    return list({(each.warning, each.count > 2, each.age is None): each for each in telling}.values())


def _seconds_later(one: Event, other: Event) -> float:
    if one.age is not None and other.age is not None:
        return other.age - one.age
    return one.last - other.last if one.last and other.last else 0


def _from_logs(case: Case) -> Iterator[Failure]:
    for trail in case.trails:
        for error in sorted(trail.errors, key=lambda each: -each.seen.line):
            seen, is_current = error.seen, _logged_is_current(case, trail, error)
            where = f"line {seen.line}" + f" (x{seen.count})" * (seen.count > 1)
            yield _failure(case, trail.source, where, error.message, error.phase, seen.last, is_current, logged=True)


def _last_settled(case: Case) -> float:
    return max(tally.last or 0 for trail in case.trails for tally in (trail.up_to_date, trail.succeeded))


def _logged_is_current(case: Case, trail: Trail, error: LoggedError) -> bool:
    seen, synced = error.seen, _synced(case)
    # While an asynchronous retry runs, the resource is logged as up to date.
    is_retried = error.phase in _OPERATIONS and seen.count > 1 and trail.quiet_polls < 2
    if case[_last_settled] - (seen.last or float("inf")) > _BACKOFF * is_retried:
        return False
    later = [trail.succeeded] if is_retried else [trail.succeeded, trail.up_to_date]
    later += [trail.updates, trail.creates] if error.phase not in _OPERATIONS else []
    if any(tally.count and tally.is_after(seen) for tally in later):
        return False
    # For half a minute after an in-process create has failed, the resource is Synced and only the log knows.
    is_hidden = error.phase == "create" and not case.observed and not (synced and synced.message)
    if synced and not is_hidden and trail.target.name + (trail.target.uid or "") and seen.last is not None:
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
    if phase in ("update", "apply") and not paths and (plan := case[predicted]) and len(plan.changes) < 3:
        paths = [change.path for change in plan.changes]  # what the update was about
    if pattern and pattern.name == "dependency-not-found":
        # An id that someone wrote, rather than one that a reference resolved, is simply wrong.
        written = [(name,) for name, value in case.spec.items() if name.endswith("_id") and f"/{value}:" in message]
        if written and not case.spec_path((f"{written[0][0]}_ref",))[1]:
            code, paths = "invalid-argument", [*written]
    return Failure(source, where, message, cause, phase, time, current, code, pattern, captured, paths)
