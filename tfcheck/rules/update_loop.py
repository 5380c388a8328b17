from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.report import Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields, knowledge_clue


@rule("update-loop", Severity.ERROR)
def update_loop(case: Case) -> Iterator[Diagnosis]:
    """The same update is sent again and again.

    What it means:
    Every update succeeds, and the next read shows the same difference. All conditions stay green.

    Why it happens:
    The cloud stores the value in another form than the spec has, and the provider does not know the two are the same.

    What to do:
    Write the value as the cloud reports it.

    When it is wrong:
    A newer provider version may hide the difference.
    """
    looping = case.never_settling
    if not looping or case.deleting or not case.allows("Update"):
        return
    names, attribute = fields(case, (each.path for each in looping)), looping[0].attribute
    yield Diagnosis(
        f"{names} never equals what the cloud reports, so it is updated without end",
        clues=[knowledge_clue(case, attribute.source, "the API answers in another form than it was given")],
        differences=looping,
        remedies=[edits.edit(case, "safe", attribute.advice, edits.revert(case, looping))],
    )
