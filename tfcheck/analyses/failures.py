"""The errors of a resource, each with its cause, its finding code and its fields."""

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.analyses.composite_errors import composite_errors
from tfcheck.analyses.error_causes import reclassify_error
from tfcheck.analyses.error_fields import fields_in_error
from tfcheck.analyses.predicted import edited
from tfcheck.analyses.present import is_edit_pending, is_followed_by
from tfcheck.analyses.reported import Reported, reported
from tfcheck.errors.messages import parse_composite_error, parse_error, tidy
from tfcheck.errors.patterns import ErrorPattern
from tfcheck.errors.phases import READS, Phase
from tfcheck.errors.prefixes import starts_as_a_composites
from tfcheck.errors.steps import Step
from tfcheck.model.go_text import go_unquote
from tfcheck.model.kube import CREATE_PENDING
from tfcheck.model.paths import AttrPath, value_at
from tfcheck.model.report import Clue
from tfcheck.model.values import text
from tfcheck.snapshot.case import Case

_BEYOND_THE_SPEC = (
    "credentials-error",
    "throttled",
    "creation-result-unknown",
    "terraform-init-failed",
    "stuck-deletion",
)
_OF_THE_RECONCILER = ("Synced", "LastAsyncOperation", "Unknown")
_LONGEST_CREATE = 3 * 3600
_UPDATING = ("updating", "modifying", "update ", "modify ")
_CREATING = ("creat", "become ready", "become active", "become available", "provisioning")


class Failure(Struct, frozen=True):
    """An error that a condition, event or log line reports."""

    source: str
    where: str
    message: str
    cause: str
    """The message with its wrappers peeled off."""
    phase: Phase
    step: Step
    time: float | None
    current: bool
    code: str | None
    pattern: ErrorPattern | None
    captured: dict[str, str]
    paths: list[AttrPath]
    """The fields that the message names."""
    argument: str = ""
    """The argument that Terraform's validation names, whether or not the resource has it."""
    is_inferred: bool = False
    """Its code comes from the circumstances, and not from its text alone."""
    predates_edit: bool = False
    """It is about a spec that has since been changed, and so is not current."""

    @property
    def is_certain(self) -> bool:
        """Whether its wording has one meaning."""
        return not self.is_inferred and not (self.pattern and self.pattern.likely)

    @property
    def is_transient(self) -> bool:
        return self.pattern is not None and self.pattern.code == "transient"

    @property
    def clue(self) -> Clue:
        return Clue(self.source, f"{self.where}: {self.cause}")


def failures(case: Case) -> list[Failure]:
    """All its errors, past and current."""
    item = case.resource
    errors = composite_errors(case, item) if item and item.is_composite else reported(case)
    found = [_failure(case, each) for each in errors]
    if found and (changed := case[edited]) is not None:
        found = [each for each in found if _outlives(case, each, changed, found)]
    elif found and not case.deleting:
        found = [replace(e, current=False, predates_edit=True) if _predates_edit(case, e, found) else e for e in found]
    if case.terraform and case.terraform.rejection:
        rejection = Reported(case.terraform.program, "plan", case.terraform.rejection, Phase.OBSERVE, None, True)
        found.insert(0, _failure(case, rejection))
    return found


def current(case: Case) -> list[Failure]:
    return [failure for failure in case[failures] if failure.current]


def failing_with(case: Case, code: str) -> list[Failure]:
    found = case[current]
    return [failure for failure in found if failure.code == code] if found else []


def blocking(case: Case) -> list[Failure]:
    """The current errors that stop the reconcile, without those that a further condition reports beside it."""
    if not case[current] or case.resource is None:
        return case[current]
    conditions = case.resource.conditions.values()
    own = {each.message for each in conditions if each.type in _OF_THE_RECONCILER}
    beside = {tidy(each.message) for each in conditions if each.message and each.message not in own}
    return [each for each in case[current] if each.message not in beside]


def failing_updates(case: Case) -> list[Failure]:
    """The blocking errors that may be an update's own. A denied read says nothing of the updates before it."""
    return [each for each in case[blocking] if each.phase not in READS and each.code != "throttled"]


def failed_create(case: Case) -> Failure | None:
    return next((failure for failure in case[failures] if _is_of_a_create(case, failure)), None)


def _is_of_a_create(case: Case, failure: Failure) -> bool:
    """Whether the error is a create's. Terraform's CLI words a failed update alike, but only a create taints."""
    if failure.phase not in (Phase.APPLY, Phase.CREATE) or failure.is_transient:
        return False
    synced = case.condition("Synced")
    if synced and synced.message.startswith(f"{Phase.UPDATE} failed: {failure.message}"):
        return False
    began = case.resource.annotated_time(CREATE_PENDING) if case.resource else None
    cause = failure.message.lower().partition("failed: ")[2] or failure.message.lower()
    soon_after = began and failure.time and 0 <= failure.time - began <= _LONGEST_CREATE
    return not any(word in cause[:80] for word in _UPDATING) and (soon_after or any(w in cause for w in _CREATING))


def _outlives(case: Case, failure: Failure, changed: set[str], others: list[Failure]) -> bool:
    """Whether the error stays once these arguments have been edited."""
    if failure.code == "prevent-destroy-conflict" and (case.workdir or not failure.captured):
        return not case.workdir and any(_is_of_a_create(case, each) for each in others)  # only a taint is sure to stay
    if failure.code in _BEYOND_THE_SPEC or (
        failure.phase is Phase.APPLY and _is_of_a_create(case, failure) and case.observed
    ):
        return True
    return bool(failure.paths) and not any(path[0] in changed for path in failure.paths)


def _predates_edit(case: Case, failure: Failure, others: list[Failure]) -> bool:
    if not failure.current or case.resource is None:
        return False
    is_behind = case.resource.is_behind or case[is_edit_pending]
    written = [text(value_at(case.spec, path)) for path in failure.paths]
    if written and "new" in failure.captured:
        old, new = (go_unquote(failure.captured.get(side, "")) for side in ("old", "new"))
        return written[0] != new and (is_behind or written[0] == old != "")
    if not is_behind or any(value and value in failure.cause for value in written):
        return False
    return not _outlives(case, replace(failure, paths=[]), set(), others)


def _failure(case: Case, error: Reported) -> Failure:
    if (case.resource and case.resource.is_composite) or starts_as_a_composites(error.message):
        message = parse_composite_error(error.message)
        pattern, paths = message.pattern, list[AttrPath]()
    else:
        message = parse_error(error.message, error.phase)
        pattern, paths = reclassify_error(case, message, fields_in_error(case, message))
    code, is_current = pattern.code if pattern else None, error.current
    if code == "transient":
        code, is_current = "reconcile-error", is_current and not error.is_history
    elif code == "prevent-destroy-conflict" and error.is_history:  # a refusal does not come and go
        is_current = is_current and not is_followed_by(case, "Synced", error.time)
    elif code in ("credentials-error", "throttled") and error.where.startswith("LastAsyncOperation"):
        is_current = is_current and not is_followed_by(case, "Ready", error.time)
    return Failure(
        source=error.source,
        where=error.where,
        message=message.text,
        cause=message.cause,
        phase=message.phase,
        step=message.step,
        time=error.time,
        current=is_current,
        code=code,
        pattern=pattern,
        captured=message.captured,
        paths=paths,
        argument=message.argument,
        is_inferred=pattern is not message.pattern,
    )
