"""What happened to a resource, in order. History is told here, and leads no finding."""

from collections.abc import Iterator
from typing import TypeAlias

from tfcheck.analyses.failures import Failure, current, failed_create, failures
from tfcheck.analyses.late_init import is_provider
from tfcheck.analyses.outages import restarts
from tfcheck.errors.phases import Phase
from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.model.activity import CREATED, UPDATED
from tfcheck.model.kube import CREATE_SUCCEEDED, KubeObject
from tfcheck.model.report import TimelineEntry
from tfcheck.model.values import instant, mappings, show_instant, text
from tfcheck.snapshot.case import Case

_MOST_ENTRIES = 20
_LONGEST_TEXT = 100
_YEAR_5000 = 1e11

_Entry: TypeAlias = tuple[float | None, str, str]
"""A time, a summary and a source."""


def timeline(case: Case) -> tuple[TimelineEntry, ...]:
    """The dated entries, oldest first. Of too many, the first and the latest."""
    entries = list(_from_metadata(case.resource)) if case.resource else []
    if case.events or case.logs or case[failures] or case.snapshot.evidence.outages:
        entries += [*_operations(case), *_failures(case)]
        entries += [(time, "the provider pod restarted", source) for time, source in restarts(case)]
    sources: dict[tuple[int, str], str] = {}
    for time, summary, source in entries:
        if time and 0 < time < _YEAR_5000:
            sources.setdefault((int(time), summary), source)
    ordered = sorted(sources, key=lambda each: each[0])
    del ordered[1 : 1 - _MOST_ENTRIES]
    return tuple(TimelineEntry(show_instant(time), summary, sources[time, summary]) for time, summary in ordered)


def _from_metadata(resource: KubeObject) -> Iterator[_Entry]:
    metadata, source = resource.metadata, resource.source
    created = instant(metadata.get("creationTimestamp"))
    yield created, "created", source
    yield resource.annotated_time(CREATE_SUCCEEDED), "the external resource's create was accepted", source
    for entry in mappings(metadata.get("managedFields")):
        time, manager = instant(entry.get("time")), text(entry.get("manager"))
        if time != created and not is_provider(manager):
            yield time, _shortened(f"edited by {manager}"), source
    yield instant(metadata.get("deletionTimestamp")), "its deletion was requested", source


def _operations(case: Case) -> Iterator[_Entry]:
    seen = [(each.reason, each.count, each.last, each.source) for each in case.events]
    for log in case.logs:
        counts = ((CREATED, log.creates), (UPDATED, log.updates))
        seen += [(reason, each.count, each.last, log.source) for reason, each in counts]
    for reason, count, last, source in seen:
        if reason == UPDATED or (reason == CREATED and count > 1):
            verb = "updated" if reason == UPDATED else "created"
            yield last, f"the external resource was {verb}" + (f", {count:,} times so far" if count > 1 else ""), source


def _failures(case: Case) -> Iterator[_Entry]:
    dated = sorted(filter(_is_worth_telling, case[failures]), key=lambda each: each.time or 0)
    latest = {each.pattern.meaning if each.pattern else each.cause: each for each in dated}
    yield from ((each.time, _shortened(f"failed: {cause}"), each.source) for cause, each in latest.items())
    if case.state and case.state.tainted and (create := case[failed_create]):
        yield create.time, "tainted by the failed create", case.state.source
    synced = case.condition("Synced")
    has_recovered = dated and synced and synced.status == "True" and not case[current]
    if has_recovered and synced and (synced.time or 0) >= max(each.time or 0 for each in dated):
        yield synced.time, "recovered: Synced is True", case.source


def _is_worth_telling(failure: Failure) -> bool:
    """Whether it is dated, and more than a conflict between two writes of the managed resource."""
    if is_placeholder(failure.message):  # a bundle hid it, so it may have been such a conflict
        return False
    return bool(failure.time) and not failure.is_transient and (failure.current or failure.phase is not Phase.UNKNOWN)


def _shortened(summary: str) -> str:
    """The summary on one line. It is cut between words, so that no placeholder is split."""
    line = " ".join(summary.split())
    return line if len(line) <= _LONGEST_TEXT else line[: _LONGEST_TEXT - len("...")].rpartition(" ")[0] + " ..."
