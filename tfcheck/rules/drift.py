from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tfcheck.analyses.cloud import against_cloud, is_borne_out
from tfcheck.analyses.failures import blocking
from tfcheck.analyses.pending import unapplied
from tfcheck.analyses.plans import forcing, refusals
from tfcheck.analyses.predicted import changed_by_refresh
from tfcheck.model.plan import Difference, Effect, without
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import edits, patches
from tfcheck.rules._rule import Diagnosis, divisible, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case


@rule("drift", Severity.WARNING, outranks=("update-not-applied",))
def drift(case: Case) -> Iterator[Diagnosis]:
    """The cloud differs from the spec and the state.

    What it means:
    The external resource was changed outside Crossplane. If the policies allow Update, the provider will revert that.

    Why it happens:
    Someone used the console or another tool, or the cloud changed the value itself.

    What to do:
    Decide which value is right. To keep the cloud's value, write it into the spec before the next poll.

    When it is wrong:
    An update that is still running looks the same for a moment.
    """
    cloud, resource = case[against_cloud], case.resource
    if case.deleting:
        return
    if case.cloud and cloud.drift:
        clue = Clue(case.cloud.source, f"the spec and the {case.actual_view} agree, and the cloud has another value")
        yield from divisible(
            cloud.drift, lambda some: replace(_diagnosis(case, some, clue, True), actual_in="the cloud")
        )
    if case.workdir and case.workdir.backup:
        if not case[changed_by_refresh]:
            return
        moved = [e for e in without(case[changed_by_refresh], cloud.already_there) if e.effect is not Effect.REPLACE]
        if case[refusals]:  # no update will undo a candidate for the refused replacement
            moved = without(moved, case[forcing])
        before = Clue(case.workdir.backup.source, "before the last refresh, the state agreed with the spec")
        yield from divisible(moved, lambda some: _diagnosis(case, some, before, confirmed=True))
    elif resource and resource.generation == 1 and resource.created_here and not case[blocking]:
        unedited = Clue(case.source, "the spec is unchanged since the external resource was created")
        yield from divisible(case[unapplied], lambda some: _diagnosis(case, some, unedited, is_borne_out(case, some)))


def _diagnosis(case: Case, drifted: Sequence[Difference], clue: Clue, confirmed: bool) -> Diagnosis:
    undone = case.allows("Update") and not case.paused
    outcome = "; the next update reverts that" if undone else ""
    if undone and any(each.effect is Effect.REPLACE for each in drifted):
        outcome = "; reverting it needs a replacement, which is refused"
    return Diagnosis(
        f"{fields(case, drifted)} changed outside Crossplane{outcome}",
        confirmed=confirmed,
        clues=[clue],
        differences=drifted,
        remedies=[
            Remedy("safe", "Find who changed it in the cloud's audit log."),
            edits.edit(
                case, "review", "To keep the cloud's value, write it into the spec.", patches.revert(case, drifted)
            ),
        ],
    )
