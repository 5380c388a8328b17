"""The what-if of a provider upgrade: which resources the new package takes over, and what no longer fits them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tfcheck.knowledge.roles import ROLES
from tfcheck.knowledge.versions import Versions, package_serves
from tfcheck.model.edit import Edit, SchemaViolation
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import snake
from tfcheck.model.phrases import listed
from tfcheck.model.report import VersionSource
from tfcheck.model.values import JsonMap, mapping, mappings, text
from tfcheck.preview.catalogue_schema import JSON_TYPES, VALUE_TYPES
from tfcheck.preview.openapi import TYPE_WORDS
from tfcheck.preview.removals import is_default
from tfcheck.preview.schema_violations import against_catalogue, against_crd
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import compared, provider_of
from tfcheck.snapshot.snapshot import Snapshot

_DROPPED_LATER = ("managementPolicy", "providerRef", "publishConnectionDetailsTo")


class Upgrade(Struct, frozen=True):
    provider: KubeObject
    definitions: Sequence[KubeObject]
    """The new CRDs, where the user has them."""

    def edits(self, snapshot: Snapshot) -> Iterator[Case]:
        package, versions = text(self.provider.spec.get("package")), Versions()
        versions.add_images([package])
        by_kind = {
            (text(each.spec.get("group")), text(mapping(each.spec.get("names")).get("kind"))): each
            for each in self.definitions
        }
        for case in snapshot.cases:
            live, group = case.resource, case.identity.group
            if live is None or not (live.is_managed and live.is_live and package_serves(package, group)):
                continue
            version, told_by = versions.of(group, "")
            version = version if told_by is VersionSource.PACKAGE else ""
            definition = by_kind.get((group, case.identity.kind or ""))
            found = list(_against_crd(live, definition, snapshot.schemas.crd(live.identity)) if definition else ())
            found += [e for e in _against_catalogue(case, live, version) if e.field not in {m.field for m in found}]
            unchecked = tuple(name for name in _DROPPED_LATER if name in _settings(live) and not definition)
            edit = replace(
                live.edit or Edit(), package=package, version=version, outgrown=(*found,), unchecked=unchecked
            )
            previous = live.spec if live.previous_spec is None else live.previous_spec
            yield replace(case, resource=replace(live, previous_spec=previous, edit=edit))


def _against_crd(live: KubeObject, definition: KubeObject, crd: JsonMap | None) -> Iterator[SchemaViolation]:
    served = [text(e.get("name")) for e in mappings(definition.spec.get("versions")) if e.get("served") is not False]
    api_version = live.identity.api_version or ""
    if api_version.rpartition("/")[2] not in served:
        yield SchemaViolation(
            "apiVersion", f"{api_version} is no longer served; the new CRD has {listed(served) or 'none'}"
        )
    elif crd:
        yield from against_crd(crd["schema"], live, _settings(live))


def _settings(live: KubeObject) -> JsonMap:
    """The fields outside forProvider that differ from Crossplane's defaults."""
    outside = ((name, value) for name, value in live.spec.items() if name != "forProvider")
    return {name: value for name, value in outside if value and not is_default(name, value)}


def _against_catalogue(case: Case, live: KubeObject, version: str) -> list[SchemaViolation]:
    old, new = compared(case, version)
    if new is None:
        return []
    if old is None:
        unfit = against_catalogue(new, live) if version != provider_of(case).version else ()
        return [
            SchemaViolation(each.field, f"{each.fault}, by provider {new.catalogue_version}", False) for each in unfit
        ]
    found = [*_outgrown(live.for_provider, old.root, new.root, is_spec=True)]
    found += _outgrown(live.at_provider, old.root, new.root, is_spec=False)
    # A partial catalogue may lack its deepest paths.
    return [replace(each, is_rejected=not (new.partial and "." in each.field)) for each in dict.fromkeys(found)]


def _outgrown(
    values: JsonMap, old: Attribute, new: Attribute, is_spec: bool, prefix: str = ""
) -> Iterator[SchemaViolation]:
    """The fields in use that are gone from the new schema, or have another type there."""
    for name, value in values.items():
        before, after = old.member(name), new.member(name)
        if value in (None, "", [], {}) or before is UNKNOWN or snake(name) in ROLES.provider_block:
            continue
        was, becomes = JSON_TYPES.get(before.kind), JSON_TYPES.get(after.kind)
        if after is UNKNOWN or (before.configurable and not after.configurable):
            if is_spec:
                yield SchemaViolation(prefix + name, "is gone" if after is UNKNOWN else "can no longer be set")
        elif before.members and after.members:
            for item in mappings(value) if before.kind != "map" else ():
                yield from _outgrown(item, before, after, is_spec, f"{prefix}{name}.")
        elif was and becomes and becomes not in (was, VALUE_TYPES.get(type(value))):
            change = f"changes from {TYPE_WORDS[was]} to {TYPE_WORDS[becomes]}"
            yield SchemaViolation(prefix + name, f"{change}, so the stored value may fail to decode")
