from collections.abc import Iterator

from tfcheck.model.report import Severity
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import from_errors
from tfcheck.snapshot.case import Case


@rule("throttled", Severity.ERROR)
def throttled(case: Case) -> Iterator[Diagnosis]:
    """The API's rate limit is exhausted.

    What it means:
    Calls are refused for now, for every resource that shares the credentials. The credentials themselves are fine.

    Why it happens:
    Too many resources poll too often, or one of them is in an update loop.

    What to do:
    Look for a loop first. Then raise the provider's --poll and lower its --max-reconcile-rate.

    When it is wrong:
    A single refusal clears by itself.
    """
    return from_errors(case, "throttled")
