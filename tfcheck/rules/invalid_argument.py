from collections.abc import Iterator
from functools import partial

from tfcheck.analyses.failures import Failure, current
from tfcheck.analyses.plans import changes
from tfcheck.model.phrases import agree
from tfcheck.model.remedy import Remedy
from tfcheck.model.report import Severity
from tfcheck.remedies import edits, patches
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
        remedies=_putting_back(case, first) or [edits.edit(case, "review", advice, None)],
    )


def _putting_back(case: Case, failure: Failure) -> list[Remedy]:
    """For a rejected update, the value that the object still has is known to be accepted."""
    roots = {path[0] for path in failure.paths}
    rejected = [each for each in case[changes] if each.path[0] in roots] if failure.phase in ("update", "apply") else []
    if not rejected or not (reverted := patches.revert(case, rejected)):
        return []
    summary = f"Put {fields(case, (each.path for each in rejected))} back to what the object has, or correct it."
    return [edits.edit(case, "safe", summary, reverted)]
