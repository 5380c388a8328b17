"""Compare the spec with status.atProvider, which stands in for the state where there is no workdir."""

from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.vocabulary import is_message_field, is_status_field, status_verdict
from tfcheck.model.case import Case
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import camel, fold
from tfcheck.model.plan import Plan
from tfcheck.model.relations import CloudStatus
from tfcheck.model.values import JsonMap, mappings, text
from tfcheck.plan.differ import Differ
from tfcheck.plan.predict import plan_of

_GRAVITY = ("failed", "degraded", "busy")


def at_provider(resource: KubeObject) -> JsonMap:
    """Some providers echo an object of the spec as a JSON string."""
    observed = resource.at_provider
    for name, wanted in resource.for_provider.items():
        if type(wanted) is dict and isinstance(echo := observed.get(name), str) and (document := parse_document(echo)):
            observed = {**observed, name: document}
    return observed


def plan_from_status(case: Case, resource: KubeObject) -> Plan | None:
    if not resource.is_live or not resource.is_managed:
        return None
    if case.observed:
        return plan_of(Differ(case.facts, case.spec, partial=True).against(case.observed), guarded=True)
    may_create = resource.conditions and not resource.is_true("Ready") and case.allows("Create")
    return Plan("create", [], guarded=True) if may_create else None


def cloud_status(attributes: JsonMap, configured: JsonMap, source: str) -> CloudStatus | None:
    """The gravest thing that an object says about its own condition."""
    found = []
    for name, value in attributes.items():
        if value and is_status_field(name) and name not in configured:
            # Some APIs nest it, as in status.phase.
            for holder in mappings(value) or [{name: value}]:
                for inner, word in holder.items():
                    verdict = status_verdict(word) if isinstance(word, str) and is_status_field(inner) else None
                    if verdict:
                        message = _message(holder) or _message(attributes)
                        found.append(CloudStatus(camel(inner), word, verdict, message, source))
    return min(found, key=lambda status: _GRAVITY.index(status.verdict), default=None)


def _message(attributes: JsonMap) -> str:
    about_state = ("stat", "error", "fail", "message", "reason", "lifecycle", "release")
    explaining = (name for name in attributes if is_message_field(name) and fold(name).startswith(about_state))
    return next(filter(None, (text(attributes[name]) for name in explaining)), "")
