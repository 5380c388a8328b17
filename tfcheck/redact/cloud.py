"""The answers of the cloud and of Terraform pass through the same redaction as everything else."""

from msgspec.structs import replace

from tfcheck.model.cloud import CloudObject
from tfcheck.model.terraform import TerraformAnswer
from tfcheck.redact.messages import sealed_message
from tfcheck.redact.scopes import Scope
from tfcheck.redact.sealer import NESTING, Sealer, TooDeepError
from tfcheck.redact.withholding import Side, Withholder


def sealed_answer(answer: CloudObject, scope: Scope, sealer: Sealer) -> CloudObject:
    try:
        view = Withholder(scope, sealer, Side.ACTUAL).view
        attributes = view(answer.attributes)
        candidates = [replace(each, attributes=view(each.attributes)) for each in answer.candidates]
    except TooDeepError:
        return CloudObject(answer.source, "failed", f"the answer is nested more than {NESTING} levels deep")
    return replace(
        answer,
        attributes=attributes,
        candidates=candidates,
        reason=sealed_message(answer.reason, scope, sealer),
        status_message=sealed_message(answer.status_message, scope, sealer),
        gaps=[sealed_message(gap, scope, sealer) for gap in answer.gaps],
    )


def sealed_terraform_answer(answer: TerraformAnswer, scope: Scope, sealer: Sealer) -> TerraformAnswer:
    rejection, trouble = (sealed_message(each, scope, sealer) for each in (answer.rejection, answer.trouble))
    return replace(answer, rejection=rejection, trouble=trouble)
