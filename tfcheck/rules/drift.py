from collections.abc import Iterator

from tfcheck.model.case import Case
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
    drifted = case.drifted
    if not drifted or case.deleting or case.is_looping or case.never_settling or case.rivals:
        return
    names = fields(case, (each.path for each in drifted))
    backup = case.workdir.backup if case.workdir else None
    if backup:
        clue = Clue(backup.source, "before the last refresh, the state agreed with the spec")
    else:
        clue = Clue(case.source, "the spec has not been edited since the object was created with it")
    undone = case.allows("Update") and not (case.resource and case.resource.paused)
    yield Diagnosis(
        f"{names} changed outside Crossplane" + ("; the next update undoes that" if undone else ""),
        confirmed=backup is not None,
        clues=[clue],
        differences=drifted,
        remedies=[
            Remedy("safe", "Find who changed it in the cloud's audit log."),
            edits.edit(
                case, "review", "To keep the cloud's value, write it into the spec.", edits.revert(case, drifted)
            ),
        ],
    )
