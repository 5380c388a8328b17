from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.report import Clue, Remedy, Severity
from tfcheck.rules import _commands as commands
from tfcheck.rules._rule import Diagnosis, rule


@rule("creation-result-unknown", Severity.ERROR, order=20)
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
    failures, resource = case.failing_with("creation-result-unknown"), case.resource
    incomplete = resource is not None and resource.create_is_incomplete
    if not failures and not incomplete:
        return
    clues = []
    if resource and incomplete:
        began = resource.annotations[CREATE_PENDING]
        clues.append(Clue(resource.source, f"a create began at {began}, and neither success nor failure followed"))
    unblock = commands.kubectl("annotate", case.identity, f"{CREATE_PENDING}-")
    yield Diagnosis(
        "a create was interrupted, so Crossplane cannot tell whether the object exists",
        confirmed=bool(failures),
        clues=clues,
        failures=failures,
        remedies=[
            Remedy(
                "safe", "Look for the object in the cloud. If it exists, make sure that the external name is its id."
            ),
            Remedy("review", "Then let Crossplane go on.", unblock),
        ],
        avoid=["Do not remove the annotation without looking: if the object exists, a second one is created."],
        severity=None if failures else Severity.WARNING,
    )
