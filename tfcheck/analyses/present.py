"""What is true now, and what is only history.

A record counts only if nothing later contradicts it: a good reconcile, an edit, a new pod, or a spec that now equals
the state. An error that keeps coming back between good reconciles is current.
"""

from collections.abc import Iterable

from tfcheck.analyses.outages import last_restart
from tfcheck.analyses.predicted import predicted
from tfcheck.errors.phases import WRITES, Phase, phase_named, phase_of_prefix
from tfcheck.model.activity import CREATED, UPDATED, Event, LoggedError, LogSummary, Repeats
from tfcheck.model.kube import CREATE_PENDING, Condition, KubeObject
from tfcheck.model.paths import value_at
from tfcheck.model.plan import Difference, Effect
from tfcheck.model.report import Action
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import seen_until

_LONGEST_RETRY = 60
"""A reconcile that keeps failing is retried after one second, and then at doubling pauses up to this."""
_EARLY_RETRIES = 10
_BACKOFF = 2 * _LONGEST_RETRY
"""An error that has been silent for this long has stopped."""
_EVENT_BURST, _EVENT_REFILL = 24, 300
"""After this many events, client-go lets an object have one in so many seconds."""
_MOMENT = 5
"""The seconds between records that belong together, such as an operation's event and its failure."""
_FEWEST_RETURNS = 4
_INTERRUPTED = ("failed:", "context canceled", "signal: terminated", "signal: interrupt")
"""How an error ends when the pod is stopped in mid-reconcile."""
_LATE_INITIALISED_GENERATION = 2


def was_just_edited(case: Case) -> bool:
    """Whether the spec was edited so shortly before the capture that the provider may still be at work on it."""
    resource, captured = case.resource, case.snapshot.evidence.captured_at
    return bool(captured and resource and not resource.paused and captured - (resource.last_edit or 0) <= _BACKOFF)


def is_edit_pending(case: Case) -> bool:
    """Whether the spec has just been edited, and the provider has not answered yet."""
    if case.resource is None or (synced := case.condition("Synced")) is None or not was_just_edited(case):
        return False
    if _repeats_an_earlier_failure(case, synced):
        return True
    edit, operation = case.resource.last_edit or 0, case.resource.conditions.get("LastAsyncOperation")
    if operation and operation.message and (synced.status == "True" or synced.message.endswith(operation.message)):
        answers = [operation.time]  # its error stays, whatever the spec, until the next operation has ended
    elif synced.observed_generation:
        return case.resource.is_behind
    else:
        answers = [synced.time, *(each.last for each in case.events if each.warning)]
        answers += [error.seen.last for log in case.logs for error in log.errors]
    is_unanswered = case.snapshot.now - edit <= _LONGEST_RETRY and max(filter(None, answers), default=0) < edit
    return is_unanswered or case.resource.is_behind


def _repeats_an_earlier_failure(case: Case, synced: Condition) -> bool:
    """Whether Synced has just been given the error of the operation before one that succeeded.

    An in-process client returns the last operation's error as it starts the next, so under the new generation.
    """
    written = synced.time or 0
    if " failed: async " not in synced.message or case.snapshot.now - written > _MOMENT:
        return False
    return any((log.succeeded.last or 0) >= written for log in case.logs)


def was_just_interrupted(case: Case) -> bool:
    """Whether Synced holds only the error of a pod that has just been stopped, so that the retry is still to come."""
    synced, captured = case.condition("Synced"), case.snapshot.evidence.captured_at
    if not (captured and synced and synced.message.rstrip().endswith(_INTERRUPTED)):
        return False
    repeats = sum(each.count for each in case.events if each.message.rstrip().endswith(_INTERRUPTED))
    return repeats < _FEWEST_RETURNS and captured - (synced.time or 0) <= _LONGEST_RETRY


def has_create_just_begun(case: Case) -> bool:
    """Whether the last create began so shortly before the capture that its result may be still to come."""
    began = case.resource.annotated_time(CREATE_PENDING) if case.resource else None
    captured = case.snapshot.evidence.captured_at
    return bool(captured and began and abs(captured - began) <= _LONGEST_RETRY)


def edit_taken_up(case: Case) -> float | None:
    """When the spec was last edited or, without managedFields, when Synced last named a new generation."""
    resource, synced = case.resource, case.condition("Synced")
    if resource is None or synced is None or resource.generation <= 1:
        return None
    return resource.last_edit or (synced.time if synced.observed_generation else None)


def spec_equals_state(case: Case, differences: Iterable[Difference]) -> bool:
    """Whether the spec now has the state's value for each. The workdir may not have caught up with it."""
    return all(each.actual is not None and value_at(case.spec, each.path) == each.actual for each in differences)


def may_have_been_edited(resource: KubeObject) -> bool:
    """Whether its generation leaves room for an edit, beside late initialisation."""
    return resource.generation > _LATE_INITIALISED_GENERATION


def have_updates_ended(case: Case, quiet: float, interval: float) -> bool:
    """Whether repeated updates, the last `quiet` seconds ago, were retries or for an earlier spec, and none is due."""
    resource, plan, edit = case.resource, case[predicted], edit_taken_up(case)
    if resource is None or plan is None:
        return False
    if not spec_equals_state(case, [*plan.changes, *(e for e in plan.doubts if e.effect is Effect.EQUIVALENT)]):
        return False
    # In a loop the last operation has long been a success. If it became one with the last update, the others failed.
    if resource.is_behind or is_followed_by(case, "LastAsyncOperation", case.snapshot.now - quiet - 1):
        return True
    has_whole_state = case.state is not None and not case.state.synthesised and not plan.doubts
    if edit is None:
        return has_whole_state and may_have_been_edited(resource)
    if quiet + interval <= case.snapshot.now - edit:  # an edit may need one update of its own
        return False
    # An in-process client rewrites Synced on every turn of a loop, so its time alone marks no edit.
    return bool(resource.last_edit) or has_whole_state or (not plan.differences and quiet > 2 * interval)


def is_condition_current(case: Case, resource: KubeObject, condition: Condition) -> bool:
    """Whether its failure still holds. Only the Terraform CLI client keeps its last result until the next operation."""
    if condition.type == "Synced":
        return not was_just_interrupted(case)
    if condition.type != "LastAsyncOperation" or condition.reason.startswith("Async"):
        return True
    if _is_of_a_past_create(case, resource, condition):
        return False
    if not (resource.is_true("Synced") and resource.is_true("Ready")):
        return True
    recovered, plan = max(resource.conditions[name].time or 0 for name in ("Synced", "Ready")), case[predicted]
    is_settled = plan is None or plan.action is Action.NO_OP
    return not (is_settled and (recovered > (condition.time or recovered) or case.state is not None))


def _is_of_a_past_create(case: Case, resource: KubeObject, condition: Condition) -> bool:
    """Whether the failure came before the resource was first Ready, and the state is no longer tainted."""
    is_untainted = case.state is not None and case.state.attributes is not None and not case.state.tainted
    if not (is_untainted and condition.reason == "ApplyFailure" and resource.is_true("Ready") and condition.time):
        return False
    seen = resource.conditions["Ready"].time or 0
    # Times are whole seconds. On a tie it may be a failed update, so it stays unless another error stands in front.
    return condition.time < seen or (condition.time == seen and _fails_otherwise(resource, condition))


def _fails_otherwise(resource: KubeObject, condition: Condition) -> bool:
    message = synced.message if (synced := resource.conditions.get("Synced")) else ""
    return phase_of_prefix(message) is Phase.OBSERVE and condition.message not in message


def is_followed_by(case: Case, condition_type: str, time: float | None) -> bool:
    """Whether this condition has become True since: Ready with a good read, Synced with a good reconcile."""
    condition = case.condition(condition_type)
    return bool(time and condition and condition.status == "True" and (condition.time or 0) >= time)


def _outlasts_conditions(case: Case, synced: Condition, seen: Repeats, last: float | None, silence: float) -> bool:
    """Whether an error that was last seen then goes on, although each reconcile since would have rewritten Synced."""
    if last is None or last < seen_until(case, seen.source) - silence or last <= (case[last_restart] or 0):
        return False
    if last > (synced.time or last) + 1:  # it was saved after the resource was, unless its retry went well
        was_retried = case.snapshot.evidence.captured_at or seen_until(case, seen.source) > last + _MOMENT
        return synced.status != "True" or seen.times > 1 or not was_retried
    return synced.status == "True" and _keeps_returning(seen, (synced.time or 0) - last) and not _is_mended(case, last)


def _keeps_returning(seen: Repeats, recovery: float = 0) -> bool:
    """Whether good reconciles came between the errors. Only they take the retries off the pace of the backoff."""
    if seen.times < _FEWEST_RETURNS or seen.span is None:
        return False
    is_faster = seen.times > 2 * (_EARLY_RETRIES + seen.span / _LONGEST_RETRY)
    return is_faster or (seen.span / (seen.times - 1) > _BACKOFF and recovery <= _MOMENT)


def _is_mended(case: Case, since: float) -> bool:
    """Whether an edit or a successful operation has followed."""
    edit = case.resource.last_edit if case.resource else None
    return (edit or 0) >= since - _MOMENT or is_followed_by(case, "LastAsyncOperation", since - 1)


def is_event_current(case: Case, event: Event, phase: Phase) -> bool:
    synced, silence = case.condition("Synced"), _BACKOFF + (_EVENT_REFILL if event.count >= _EVENT_BURST else 0)
    seen = Repeats(event.count, event.span, event.source)
    if synced and (synced.status == "True" or was_just_interrupted(case)):
        was_interrupted = event.count < _FEWEST_RETURNS and event.message.rstrip().endswith(_INTERRUPTED)
        has_succeeded = (
            event.age is not None and phase in WRITES and case.resource and case.resource.is_true("LastAsyncOperation")
        )
        if was_interrupted or has_succeeded:
            return False
    if synced and event.age is None:
        return _outlasts_conditions(case, synced, seen, event.last, silence)
    if synced:
        goes_on = _keeps_returning(seen) if synced.status == "True" else not synced.message
        return goes_on and (event.age or 0) <= silence
    successor = case[_latest_warnings][event.reason]
    if successor.span and _seconds_later(successor, event) > successor.span:
        return False  # that step has failed in another way ever since
    for other in case[_latest_events]:
        later = _seconds_later(other, event)
        if other.warning or (other.count > 2 and phase in WRITES):
            is_over = later > silence
        else:
            is_over = later > (_MOMENT if phase in WRITES else 0)
        if is_over:
            return False
    return True


def _latest_events(case: Case) -> list[Event]:
    """The latest event of each sort that can end an error."""
    telling = [each for each in case.events if each.warning or each.reason in (CREATED, UPDATED)]
    telling.sort(key=lambda each: (-(each.age or 0), each.last or 0))
    return list({(each.warning, each.count > 2, each.age is None): each for each in telling}.values())


def _latest_warnings(case: Case) -> dict[str, Event]:
    warnings = sorted((e for e in case.events if e.warning), key=lambda each: (-(each.age or 0), each.last or 0))
    return {each.reason: each for each in warnings}


def _seconds_later(one: Event, other: Event) -> float:
    if one.age is not None and other.age is not None:
        return other.age - one.age
    return one.last - other.last if one.last and other.last else 0


def _last_settled(case: Case) -> float:
    return max(occurrences.last or 0 for log in case.logs for occurrences in (log.up_to_date, log.succeeded))


def is_logged_error_current(case: Case, log: LogSummary, error: LoggedError) -> bool:
    seen, synced, phase = error.seen, case.condition("Synced"), phase_named(error.phase)
    repeats = Repeats(seen.count, seen.span, log.source)
    if synced and synced.status == "True" and _keeps_returning(repeats) and phase not in WRITES:
        return _outlasts_conditions(case, synced, repeats, seen.last, _BACKOFF)
    # While an asynchronous retry runs, the resource is logged as up to date.
    is_retried = phase in WRITES and seen.count > 1 and log.quiet_polls < 2
    if case[_last_settled] - (seen.last or float("inf")) > (_BACKOFF if is_retried else 0):
        return False
    later = [log.succeeded] if is_retried else [log.succeeded, log.up_to_date]
    later += [log.updates, log.creates] if phase not in WRITES else []
    if any(occurrences.count and occurrences.is_after(seen) for occurrences in later):
        return False
    # For half a minute after an in-process create has failed, the resource is Synced and only the log knows.
    is_hidden = phase is Phase.CREATE and not case.observed and not (synced and synced.message)
    if synced and not is_hidden and log.names_a_resource and seen.last is not None:
        return _outlasts_conditions(case, synced, repeats, seen.last, _BACKOFF)
    return not any((other.seen.last or 0) - (seen.last or float("inf")) > _BACKOFF for other in log.errors)
