"""Objects of a namespaced kind that a resource tracks or applies without a namespace."""

from collections.abc import Iterator

from tfcheck.knowledge.vocabulary import is_namespaced
from tfcheck.model.kube import KubeObject
from tfcheck.model.relations import Unplaced
from tfcheck.model.values import JsonMap, mapping, mappings, text


def unplaced_objects(resource: KubeObject) -> list[Unplaced]:
    if resource.is_resource_summary:
        return list(_untracked(resource))
    if "manifest" not in resource.for_provider:
        return []
    manifest = KubeObject(resource.source, mapping(resource.for_provider["manifest"])).identity
    observed = KubeObject(resource.source, mapping(resource.at_provider.get("manifest"))).identity
    if manifest.namespace or observed.namespace or not is_namespaced(manifest.group, manifest.kind or ""):
        return []
    label = f"{manifest.kind}/{manifest.name or resource.identity.name}"
    return [Unplaced(label, resource.identity.namespace or "", ("manifest", "metadata", "namespace"))]


def _untracked(summary: KubeObject) -> Iterator[Unplaced]:
    """A fixed drift detector leaves the spec as it is, so only a missing hash shows the fault."""
    listed: list[tuple[JsonMap, str]] = [
        (entry, "") for key in ("resources", "kustomizeResources") for entry in mappings(summary.spec.get(key))
    ]
    for chart in mappings(summary.spec.get("chartResources")):
        listed += [(entry, text(chart.get("releaseNamespace"))) for entry in mappings(chart.get("group"))]
    hashes = [entry for key, entries in summary.status.items() if key.endswith("Hashes") for entry in mappings(entries)]
    tracked = {(text(entry.get("kind")), text(entry.get("name"))) for entry in hashes if entry.get("hash")}
    placed_kinds = {text(entry.get("kind")) for entry, _ in listed if entry.get("namespace")}
    for entry, release_namespace in listed:
        kind, name = text(entry.get("kind")), text(entry.get("name"))
        needs_one = kind in placed_kinds or is_namespaced(text(entry.get("group")), kind)
        if needs_one and not entry.get("namespace") and (kind, name) not in tracked:
            yield Unplaced(f"{kind}/{name}", release_namespace, ())
