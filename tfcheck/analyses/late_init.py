"""Which fields of the spec late initialisation wrote."""

from tfcheck.knowledge.documents import parse_document
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.kube import LAST_APPLIED, KubeObject
from tfcheck.model.paths import fold, value_at
from tfcheck.model.values import mapping, mappings, text
from tfcheck.snapshot.case import Case


def late_initialised(case: Case) -> set[str] | None:
    """The arguments that no person wrote, where the evidence tells. A zero is never copied, and tags are merged."""
    written = _written(case.resource, case.authored) if case.resource and case.resource.is_live else None
    if written is None:
        return None
    return {name for name, value in case.spec.items() if value and fold(name) not in written and name not in ROLES.tags}


def _written(resource: KubeObject, authored: KubeObject | None) -> set[str] | None:
    if authored is None and (last := parse_document(text(resource.annotations.get(LAST_APPLIED)))):
        authored = KubeObject(resource.source, mapping(last))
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
