from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.report import Remedy, Severity
from tfcheck.rules._commands import kubectl
from tfcheck.rules._rule import Diagnosis, rule


@rule("reconcile-error", Severity.ERROR, order=90, is_fallback=True)
def reconcile_error(case: Case) -> Iterator[Diagnosis]:
    """The resource reports an error that no other rule explains.

    What it means:
    The resource is failing for a reason that tfcheck has no rule for. The summary is the innermost cause, without the
    wrappers that each layer adds.

    Why it happens:
    Clouds and providers have more errors than any list holds.

    What to do:
    Act on the cloud's own words, and search the provider's issues for them.

    When it is wrong:
    The error may have passed since the evidence was captured.
    """
    failures = [failure for failure in case.failures if failure.current]
    if failures:
        yield Diagnosis(
            failures[0].cause,
            confirmed=True,
            failures=failures,
            paths=failures[0].paths,
            remedies=[
                Remedy("safe", "Act on this message. The events may say more.", kubectl("describe", case.identity))
            ],
        )
