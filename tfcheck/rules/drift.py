from collections.abc import Iterator, Sequence

from tfcheck.model.case import Case
from tfcheck.model.plan import Difference, Effect
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields


@rule("drift", Severity.WARNING, order=65)
def drift(case: Case) -> Iterator[Diagnosis]:
    """The cloud differs from what was asked for and recorded.

    What it means:
    The object was changed outside Crossplane. If the resource may update, the provider will undo that.

    Why it happens:
    Someone used the console or another tool, or the cloud changed the value itself.

    What to do:
    Decide which value is right. To keep the cloud's, write it into the spec before the next poll.

    When it is wrong:
    An update that is still on its way looks the same for a moment.
    """
    if case.deleting or not (case.cloud_drift or case.drifted) or case.is_looping or case.rivals:
        return
    backup = case.workdir.backup if case.workdir else None
    if case.cloud and case.cloud_drift:
        clue = Clue(case.cloud.source, f"the spec and the {case.actual_view} agree, and the cloud has another value")
        yield _diagnosis(case, case.cloud_drift, clue, confirmed=True)._replace(actual_in="the cloud")
    elif backup and not case.never_settling:
        clue = Clue(backup.source, "before the last refresh, the state agreed with the spec")
        yield _diagnosis(case, case.drifted, clue, confirmed=True)
    elif not case.never_settling:
        clue = Clue(case.source, "the spec has not been edited since the object was created with it")
        yield _diagnosis(case, case.drifted, clue, confirmed=bool(case.seen_in_cloud))


def _diagnosis(case: Case, drifted: Sequence[Difference], clue: Clue, confirmed: bool) -> Diagnosis:
    undone = case.allows("Update") and not (case.resource and case.resource.paused)
    outcome = "; the next update undoes that" if undone else ""
    if undone and any(each.effect is Effect.REPLACE for each in drifted):
        outcome = "; putting it back will be a refused replacement"
    return Diagnosis(
        f"{fields(case, (each.path for each in drifted))} changed outside Crossplane{outcome}",
        confirmed=confirmed,
        clues=[clue],
        differences=drifted,
        remedies=[
            Remedy("safe", "Find who changed it in the cloud's audit log."),
            edits.edit(
                case, "review", "To keep the cloud's value, write it into the spec.", edits.revert(case, drifted)
            ),
        ],
    )
