"""Which fields of the spec late initialisation wrote, and which errors that accounts for."""

import json

from tfcheck.model.case import Case
from tfcheck.model.kube import LAST_APPLIED, KubeObject
from tfcheck.model.paths import fold, value_at
from tfcheck.model.values import mapping, mappings, text


def written_by_people(resource: KubeObject, authored: KubeObject | None) -> set[str] | None:
    """The folded names of the arguments that someone wrote, where the evidence tells."""
    if authored is None and LAST_APPLIED in resource.annotations:
        authored = KubeObject(resource.source, json.loads(resource.annotations[LAST_APPLIED]))
    if authored:
        written = set(map(fold, authored.for_provider))
        return written | {name.removesuffix(suffix) for name in written for suffix in ("ref", "refs", "selector")}
    by_provider = {
        fold(name.removeprefix("f:"))
        for entry in mappings(resource.metadata.get("managedFields"))
        if "provider" in text(entry.get("manager"))
        for name in mapping(value_at(entry, ("fieldsV1", "f:spec", "f:forProvider")))
    }
    return set(map(fold, resource.for_provider)) - by_provider if by_provider else None


def attribute_conflicts(case: Case, authored: KubeObject | None) -> None:
    """A conflict between two arguments is late initialisation's fault only if it wrote one of them."""
    resource = case.resource
    if not case.failures and not case.updates.times and not case.logged:
        return
    written = written_by_people(resource, authored) if resource and resource.is_live else None
    if written is not None:
        case.late_initialised = {name for name in case.spec if fold(name) not in written}
    for failure in case.failures:
        is_conflict = failure.code == "late-init-conflict"
        if written is not None:
            late = [path for path in failure.paths if path[0] in case.late_initialised and path[0] != "tags"]
        elif is_conflict and resource is None:
            late = failure.paths if case.creates.times or any(each.up_to_date.count for each in case.trails) else []
        elif (
            is_conflict
            and case.allows("LateInitialize")
            and (case.observed or (resource and resource.is_true("Ready")))
        ):
            echoed = [path for path in failure.paths if value_at(case.spec, path) == value_at(case.observed, path)]
            late = [path for path in echoed if case.facts.at(path).computed] or echoed or failure.paths
        else:
            late = []
        if late and (is_conflict or failure.code in (None, "invalid-argument")):
            failure.code, failure.paths = "late-init-conflict", late
        elif is_conflict:
            failure.code = "invalid-argument"
