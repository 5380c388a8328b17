from collections.abc import Iterator
from functools import partial

from tfcheck.analyses.failures import Failure, current
from tfcheck.model.phrases import agree
from tfcheck.model.report import Severity
from tfcheck.remedies import edits
from tfcheck.rules._rule import Diagnosis, divisible, rule
from tfcheck.rules._wording import fields
from tfcheck.snapshot.case import Case


@rule("invalid-argument", Severity.ERROR)
def invalid_argument(case: Case) -> Iterator[Diagnosis]:
    """The provider or the cloud rejects a value.

    What it means:
    The spec passed the CRD's schema, but Terraform's validation or the cloud's refuses it. Retrying cannot help.

    Why it happens:
    A value is out of range, two arguments exclude each other, a required one is missing, or a string holds `${`.

    What to do:
    Correct the field that the message names.

    When it is wrong:
    The field is picked out of the message by name or value, and the message may mention others too.
    """
    rejections = [each for each in case[current] if each.code in ("invalid-argument", "late-init-conflict")]
    yield from divisible(rejections, partial(_diagnosis, case))


def _diagnosis(case: Case, failures: list[Failure]) -> Diagnosis:
    first = failures[0]
    subject = fields(case, first.paths[:3]) or "a value"
    advice = (
        first.pattern.advice
        if first.pattern and first.pattern.code != "late-init-conflict"
        else "Set only one of them."
    )
    return Diagnosis(
        f"{subject} {agree(first.paths[:3] or [subject], 'is', 'are')} rejected: {first.cause}",
        confirmed=True,
        failures=failures,
        paths=first.paths,
        remedies=[edits.edit(case, "review", advice, None)],
    )
