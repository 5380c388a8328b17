"""A resource's references, each with the objects in the evidence that it may mean."""

from tfcheck.knowledge.references import kind_fits, reference_fields, reference_stem
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import fold, snake
from tfcheck.model.relations import Reference
from tfcheck.model.values import JsonMap, mapping, mappings, sequence, text

_MOST_CANDIDATES = 200


class ReferenceIndex:
    def __init__(self, resources: list[KubeObject]) -> None:
        self._by_name: dict[str, list[KubeObject]] = {}
        self._by_kind: dict[str, list[KubeObject]] = {}
        for resource in resources:
            self._by_name.setdefault(resource.identity.name, []).append(resource)
            self._by_kind.setdefault(resource.identity.kind or "", []).append(resource)

    def references_of(self, resource: KubeObject, errors: str) -> list[Reference]:
        found = []
        for place, holder, name in reference_fields(resource.for_provider):
            stem = reference_stem(name)
            filled = _filled_field(holder, stem)
            entries = mappings(holder[name])
            names = [text(entry.get("name")) for entry in entries if "name" in entry]
            labels = mapping(entries[0].get("matchLabels")) if entries else {}
            values = [text(value) for value in sequence(holder.get(filled))]
            if names:
                named = [each for target in names for each in self._by_name.get(target, ())]
                namespace = text(entries[0].get("namespace")) or resource.identity.namespace
                named = [each for each in named if each is not resource and each.identity.namespace == namespace]
                candidates = [each for each in named if kind_fits(stem, each.identity.kind or "")]
                if not candidates and len(named) == 1 and any(value in errors for value in values if value):
                    candidates = named  # the kind's name is no help, but the value is what the cloud complains of
            else:
                candidates = [] if values else self._selectable(stem, resource)
            path = tuple(snake(step) if isinstance(step, str) else step for step in (*place, filled))
            always = any(mapping(entry.get("policy")).get("resolve") == "Always" for entry in entries)
            found.append(Reference(path, (*place, name), names, labels, values, always, candidates))
        return found

    def _selectable(self, stem: str, resource: KubeObject) -> list[KubeObject]:
        fitting = (
            each
            for kind, of_kind in self._by_kind.items()
            if kind_fits(stem, kind)
            for each in of_kind[:_MOST_CANDIDATES]
        )
        return [each for each in fitting if each is not resource]


def _filled_field(holder: JsonMap, stem: str) -> str:
    """`subnetIdRefs` fills `subnetIds`, and `subnetRefs` fills `subnets`."""
    spellings = [
        fold(stem) + ending for ending in ("", "s", "es", "ids", "id", "arns", "arn", "uid", "uuid", "name", "names")
    ]
    present = {fold(name): name for name in holder}
    return next((present[spelling] for spelling in spellings if spelling in present), stem)
