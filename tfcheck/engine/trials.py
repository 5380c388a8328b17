"""Apply a remedy's patch to the evidence before it is offered."""

from tfcheck.engine.triage import Accounts, Found
from tfcheck.model.report import Remedy
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.changes import Patch


def working_remedies(case: Case, found: Found) -> list[Remedy]:
    remedies = found.diagnosis.remedies
    working = [remedy for remedy in remedies if not remedy.patch or _clears(case, found, remedy)]
    last_resort = Remedy(
        "review", "The usual edit of the spec would not clear this.", f"tfcheck explain {found.rule.code}"
    )
    return working if working or not remedies else [last_resort]


def _clears(case: Case, found: Found, remedy: Remedy) -> bool:
    for after in case.snapshot.after(Patch(case, remedy.patch, remedy.rebuilds_state)).cases:
        left = [each for diagnosis in found.rule.check(after) if (each := Found(found.rule, diagnosis)).is_loud]
        mended = Accounts([found])
        return not any(not each.about or any(sign in mended for sign in each.about) for each in left)
    return False
