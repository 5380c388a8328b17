from collections.abc import Iterator

from tfcheck.analyses.failures import failing_with
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.phrases import listed
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Clue, Severity
from tfcheck.remedies import commands
from tfcheck.rules._rule import Diagnosis, Sign, rule
from tfcheck.snapshot.case import Case


@rule("creation-result-unknown", Severity.ERROR)
def creation_result_unknown(case: Case) -> Iterator[Diagnosis]:
    """A create began and its result was never recorded.

    What it means:
    Crossplane cannot tell whether the object exists, and stops rather than risk a duplicate. It does not retry.

    Why it happens:
    The provider was killed, or could not write to the API server, between calling the cloud and recording the answer.

    What to do:
    Look for the object in the cloud. If it exists, set the external name to it. Then remove the pending annotation.

    When it is wrong:
    A slow create that is still running has the same annotations, but not the error.
    """
    failures, resource = failing_with(case, "creation-result-unknown"), case.resource
    incomplete = resource is not None and resource.create_is_incomplete
    if not failures and not incomplete:
        return
    clues = []
    if resource and incomplete:
        began = resource.annotations[CREATE_PENDING]
        clues.append(Clue(resource.source, f"a create began at {began}, and neither success nor failure followed"))
    summary, remedy = _outcome(case, clues)
    yield Diagnosis(
        summary,
        confirmed=bool(failures) or remedy.risk == "safe",
        clues=clues,
        failures=failures,
        remedies=[remedy],
        avoid=["Do not remove the annotation blindly: if the object exists, a second one is created."],
        accounts_for=[Sign.NOT_READY],
        severity=None if failures else Severity.WARNING,
    )


def _outcome(case: Case, clues: list[Clue]) -> tuple[str, Remedy]:
    cloud, unblock = case.cloud, commands.clear_pending(case)
    found = ([cloud.external_name] if case.exists else cloud.tagged or []) if cloud else []
    if cloud and found:
        clues.append(Clue(cloud.source, f"the cloud has {listed(found)}"))
        adopt = Remedy(
            "safe", "Set the external name to it, and let Crossplane go on.", commands.clear_pending(case, found[0])
        )
        return f"a create was interrupted, but it did succeed: the object is {found[0]}", adopt
    if cloud and case.exists is False:
        clues.append(Clue(cloud.source, "the cloud has no such object"))
        return "a create was interrupted, and left no object behind", Remedy("safe", "Let Crossplane go on.", unblock)
    if cloud and cloud.tagged is not None:
        clues.append(Clue(cloud.source, "no object carries this resource's tags"))
    look = "Look for the object in the cloud and, if it exists, make its id the external name. Only then run this."
    return "a create was interrupted, so Crossplane cannot tell whether the object exists", Remedy(
        "review", look, unblock
    )
