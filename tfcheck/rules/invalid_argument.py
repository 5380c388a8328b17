from collections.abc import Iterator

from tfcheck.model.case import Case
from tfcheck.model.phrases import agree
from tfcheck.model.report import Severity
from tfcheck.rules import _edits as edits
from tfcheck.rules._rule import Diagnosis, rule
from tfcheck.rules._wording import fields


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
    failures = case.failing_with("invalid-argument")
    if not failures:
        return
    first = failures[0]
    subject = fields(case, first.paths[:3]) or "a value"
    advice = (
        first.pattern.advice
        if first.pattern and first.pattern.code != "late-init-conflict"
        else "Set only one of them."
    )
    yield Diagnosis(
        f"{subject} {agree(first.paths[:3] or [subject], 'is', 'are')} rejected: {first.cause}",
        confirmed=True,
        failures=failures,
        paths=first.paths,
        remedies=[edits.edit(case, "review", advice, None)],
    )
