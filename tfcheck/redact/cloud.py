"""Live values pass through the same redaction as everything else."""

from dataclasses import replace

from tfcheck.model.cloud import CloudObject
from tfcheck.model.facts import Attribute
from tfcheck.redact.sealer import NESTING, Sealer, TooDeepError


def sealed_answer(answer: CloudObject, root: Attribute, sealer: Sealer) -> CloudObject:
    try:
        attributes = sealer.members(answer.attributes, root)
    except TooDeepError:
        return CloudObject(answer.source, "failed", f"the answer is nested more than {NESTING} levels deep")
    return replace(
        answer,
        attributes=attributes,
        reason=sealer.message(answer.reason),
        status_message=sealer.message(answer.status_message),
        gaps=[sealer.message(gap) for gap in answer.gaps],
    )
