"""Time, as the evidence tells it. Nothing after the sources reads a clock."""

from tfcheck.snapshot.case import Case


def last_seen(case: Case) -> float:
    """The latest time in this resource's own evidence; 0 if none of it is dated."""
    times = [case.resource.last_change if case.resource else 0, *(event.last for event in case.events)]
    for trail in case.trails:
        tallies = [trail.updates, trail.creates, trail.up_to_date, trail.succeeded, trail.absent, trail.running]
        tallies += [each.seen for each in trail.diffs] + [each.seen for each in trail.errors]
        times += [tally.last for tally in tallies]
    return max(filter(None, times), default=0)


def time_since(case: Case, moment: float | None) -> float:
    return case.snapshot.now - moment if moment else 0
