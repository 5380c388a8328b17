"""The errors that a resource reports, and whether each is current."""

from tfcheck.compare import messages
from tfcheck.knowledge.error_patterns import match_error
from tfcheck.model.case import Case, Failure
from tfcheck.model.kube import Condition, KubeObject

_PHASE_BY_REASON = {
    "ApplyFailure": "apply",
    "DestroyFailure": "delete",
    "AsyncCreateFailure": "create",
    "AsyncUpdateFailure": "update",
    "AsyncDeleteFailure": "delete",
}


def failures_of(case: Case) -> list[Failure]:
    resource = case.resource
    found = []
    for condition in resource.conditions.values() if resource else ():
        if resource and condition.status != "True" and condition.message and condition.type != "Ready":
            where = f"{condition.type}={condition.status} since {condition.since}"
            current = not _is_left_over(case, resource, condition)
            found.append(
                _failure(case, resource.source, where, condition.message, condition.reason, condition.time, current)
            )
    return found


def _is_left_over(case: Case, resource: KubeObject, condition: Condition) -> bool:
    """The Terraform CLI client keeps the result of its last operation until it runs another."""
    if condition.type != "LastAsyncOperation" or not (resource.is_true("Synced") and resource.is_true("Ready")):
        return False
    recovered = max(resource.conditions[name].time or 0 for name in ("Synced", "Ready"))
    settled = case.plan is None or case.plan.action == "no-op"
    return settled and recovered > (condition.time or recovered)


def _failure(
    case: Case, source: str, where: str, message: str, reason: str, time: float | None, current: bool
) -> Failure:
    message = messages.tidy(message)
    phase = _PHASE_BY_REASON.get(reason) or messages.phase_of(message)
    cause = messages.innermost_cause(message)
    pattern, captured = match_error(message, phase)
    paths = messages.fields_named(cause, case.spec)
    return Failure(source, where, message, cause, phase, time, current, pattern, captured, paths)
