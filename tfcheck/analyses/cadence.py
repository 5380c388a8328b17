"""How often a resource is updated, and whether that is a loop that still goes on."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tfcheck.analyses.failures import current, failing_updates
from tfcheck.analyses.predicted import changed_by_refresh, edited, predicted
from tfcheck.analyses.present import edit_taken_up, have_updates_ended
from tfcheck.model.activity import UPDATED, Occurrences, Repeats
from tfcheck.model.cloud import CloudCall
from tfcheck.model.report import NotChecked
from tfcheck.model.values import duration, instant, integer, text
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.clock import seen_until, time_since

_LONGEST_POLL = 15 * 60
"""Providers poll every ten minutes at most, with jitter, unless they are told otherwise."""
_SLOW_POLL = 75 * 60
"""What a provider that was told to poll hourly comes to."""
_FEWEST_TURNS = 4
_BURST_OF_EDITS = 5
_QUIET_POLLS = 3
_SPARE_REVISIONS = 50
_UPDATES_IN_A_BURST = 20
"""client-go lets an object have 25 events at once, and a few of those go to its create."""
_SHORTEST_WATCH = 360
_AUDIT_WINDOW = 3600
_READ_BACK = 30
"""Seconds within which the state shows what an update has done."""


class Run(NamedTuple):
    """Repeats of one thing, and the seconds since the last."""

    repeats: Repeats
    quiet: float

    @property
    def interval(self) -> float | None:
        times, span = self.repeats.times, self.repeats.span
        return None if span is None or times < 2 else span / (times - 1)

    @property
    def has_stopped(self) -> bool:
        return self.quiet > max(_LONGEST_POLL, 3 * (self.interval or 0))


def run_of(case: Case, occurrences: Occurrences, source: str = "") -> Run:
    return Run(Repeats(occurrences.count, occurrences.span, source), time_since(case, occurrences.last))


def runs(case: Case, reason: str, counts: list[tuple[str, Occurrences]]) -> list[Run]:
    """What the events and what the logs tell. Each is also added up, since a new pod or file starts a new count."""
    told = [
        Run(Repeats(each.count, each.span, each.source), time_since(case, each.last) if each.age is None else each.age)
        for each in case.events
        if each.reason == reason
    ]
    logged = [run_of(case, occurrences, source) for source, occurrences in counts if occurrences.count]
    return [*logged, *told, *(_added_up(group) for group in (logged, told) if len(group) > 1)]


def _added_up(group: list[Run]) -> Run:
    """The runs as one. Runs that overlap are copies, and count once."""
    total, *earlier = sorted(group, key=lambda run: (run.quiet, -run.repeats.times))
    for repeats, quiet in earlier:
        if quiet > total.quiet + (total.repeats.span or 0):
            whole = quiet + (repeats.span or 0) - total.quiet
            total = Run(Repeats(total.repeats.times + repeats.times, whole, total.repeats.source), total.quiet)
    return total


def audited_calls(case: Case) -> list[CloudCall]:
    """The most frequent write in the audit log's last hour."""
    calls = (case.cloud and case.cloud.calls) or []
    latest = max((call.time for call in calls), default=0)
    recent = [call for call in calls if call.time >= latest - _AUDIT_WINDOW > case.snapshot.now - 2 * _AUDIT_WINDOW]
    commonest = Counter(call.operation for call in recent).most_common(1)
    return [call for call in recent if call.operation == commonest[0][0]]


def _update_runs(case: Case) -> Iterator[Run]:
    yield from runs(case, UPDATED, [(log.source, log.updates) for log in case.logs])
    if times := [call.time for call in case[audited_calls]]:
        yield Run(Repeats(len(times), max(times) - min(times), "audit log"), 0)
    resource, counter = case.resource, case.facts.update_counter  # some objects count their own updates
    revisions = integer(case.observed.get(counter)) if counter else 0
    if resource and resource.created_here and revisions > resource.generation + _SPARE_REVISIONS:
        yield Run(Repeats(revisions, None, resource.source), 0)


def updates(case: Case) -> Repeats:
    """The strongest evidence of updates that still go on."""
    if not (case.events or case.logs or case.cloud or case.facts.update_counter) or case[edited] is not None:
        return Repeats()
    going_on = [run for run in _update_runs(case) if not run.has_stopped and not has_come_to_rest(case, run)]
    strongest = max(going_on, key=lambda run: (_is_cadence(case, run), run.repeats.times), default=None)
    return strongest.repeats if strongest else Repeats()


def has_come_to_rest(case: Case, run: Run) -> bool:
    """Whether the updates have ended. Some providers log no change in mid-loop, so the pause must be long."""
    interval = run.interval or 0
    has_rested = any(run.quiet - quiet > 2 * interval for quiet in case[_rests])
    return has_rested or have_updates_ended(case, run.quiet, interval)


def _rests(case: Case) -> list[float]:
    """The seconds since the last of several polls that found nothing to do, if the latest log ends so."""
    log = max(case.logs, key=lambda each: max(each.up_to_date.last or 0, each.updates.last or 0), default=None)
    is_quiet = log and log.quiet_polls >= _QUIET_POLLS and log.up_to_date.last
    return [time_since(case, log.up_to_date.last)] if log and is_quiet else []


def _is_cadence(case: Case, run: Run) -> bool:
    """Whether there is at least one update a poll."""
    resource, plan, times = case.resource, case[predicted], run.repeats.times
    generation, still_differs = resource.generation if resource else _BURST_OF_EDITS, bool(plan and plan.changes)
    if times < _FEWEST_TURNS or (times <= _BURST_OF_EDITS and times < generation and resource and not still_differs):
        return False
    if run.interval is None:
        age = time_since(case, instant(resource.metadata.get("creationTimestamp"))) if resource else 0
        return times > generation or 0 < age < times * _LONGEST_POLL
    asked = duration(text(resource.annotations.get("crossplane.io/poll-interval"))) if resource else None
    return run.interval <= max(
        _SLOW_POLL if still_differs and times > generation else _LONGEST_POLL, 1.25 * (asked or 0)
    )


def keeps_updating(case: Case) -> bool:
    """Whether the count of updates shows a loop."""
    watched = case.watched if case[edited] is None else None
    return (watched is not None and watched.times > 1) or _is_cadence(case, Run(case[updates], 0))


def outlives_an_update(case: Case) -> bool:
    """Whether this generation is Synced and has been sent as an update, and a difference is still there."""
    resource, plan = case.resource, case[predicted]
    if not (resource and plan and case[updates].times and resource.is_true("Synced")) or resource.is_behind:
        return False
    operation = resource.conditions.get("AsyncOperation")
    if plan.forcing or all(each.zero_value_only or each.attribute.deferred_unless for each in plan.changes):
        return False
    edit, is_running = edit_taken_up(case), operation is not None and operation.reason == "Ongoing"
    for run in (each for each in _update_runs(case) if each.repeats == case[updates]):
        sent = run.repeats.times - (resource.generation - 1) if resource.generation else 0  # each edit may take one
        if edit and (since := time_since(case, edit) - run.quiet) >= 0:
            sent = max(sent, 2 if run.interval and since > run.interval and resource.last_edit else 1)
        is_read_back = bool(case.state) and run.quiet > _READ_BACK and not (is_running or case[changed_by_refresh])
        if sent > 1 or (sent == 1 and is_read_back):
            return True
    return False


def cadence_gaps(case: Case) -> Iterator[NotChecked]:
    past = [run for run in _update_runs(case) if _is_cadence(case, run)] if case.events or case.logs else []
    if past and not (case[updates].times or case[_rests] or case.is_preview):
        run = min(past, key=lambda each: each.quiet)
        # Another file may have been saved later, so its times do not show that the updates ended.
        known = run._replace(quiet=run.quiet - time_since(case, seen_until(case, run.repeats.source)))
        if run.has_stopped and not known.has_stopped and not has_come_to_rest(case, run):
            reason = f"it was updated {run.repeats.in_words}, until the end of {run.repeats.source}; save a newer copy"
            yield NotChecked("loops", reason, blocks_healthy=True)
        elif not run.has_stopped and run.quiet <= 2 * (run.interval or 0):
            yield NotChecked("loops", "it was updated in a loop until an edit; check again after one poll")
    watched = case.watched
    if watched and not watched.times and (watched.span or 0) < _SHORTEST_WATCH and _is_rate_limited(case):
        yield NotChecked("loops", "after a burst, events come only every five minutes, so watch for six or more")


def _is_rate_limited(case: Case) -> bool:
    return any(each.reason == UPDATED and each.count >= _UPDATES_IN_A_BURST for each in case.events)


def updates_succeed(case: Case) -> bool:
    """Whether its updates succeed. Retries of a failing update are no loop."""
    if case[failing_updates]:
        return False
    last = case.condition("LastAsyncOperation")
    retries = sum(log.failed_updates.count for log in case.logs)
    are_retries = retries > 0 and 0 < case[updates].times <= retries + 1  # the latest may be running, or have worked
    return not (last and last.status == "False" and not case[current]) and not are_retries
