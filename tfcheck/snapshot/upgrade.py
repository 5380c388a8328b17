"""The what-if of a provider upgrade: which resources the new package takes over, and what no longer fits them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from tfcheck.knowledge.learn.crds import CrdMembers, member_name
from tfcheck.knowledge.members import facts_from
from tfcheck.knowledge.versions import Versions, package_serves
from tfcheck.model.edit import Edit, Misfit
from tfcheck.model.facts import TypeFacts
from tfcheck.model.kube import KubeObject
from tfcheck.model.phrases import listed
from tfcheck.model.values import mapping, mappings, text, version_key
from tfcheck.plan.fit import misfits, outgrown
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import provider_of

if TYPE_CHECKING:
    from tfcheck.snapshot.snapshot import Snapshot


class Upgrade(NamedTuple):
    provider: KubeObject
    definitions: Sequence[KubeObject]
    """The new CRDs, where the user has them."""

    def edits(self, snapshot: "Snapshot") -> Iterator[Case]:
        package, versions = text(self.provider.spec.get("package")), Versions()
        versions.add_images([package])
        by_kind = {
            (text(each.spec.get("group")), text(mapping(each.spec.get("names")).get("kind"))): each
            for each in self.definitions
        }
        members = CrdMembers(each.body for each in self.definitions)

        @cache
        def schema(name: str) -> TypeFacts | None:
            return facts_from(members[name], probed=False) if name in members else None

        for case in snapshot.cases:
            live, group = case.resource, case.identity.group
            if live is None or not (live.is_managed and live.is_live and package_serves(package, group)):
                continue
            version, told_by = versions.of(group, "")
            version = version if told_by == "package" else ""
            definition = by_kind.get((group, case.identity.kind or ""))
            found = list(_against_crd(live, definition, schema) if definition else ())
            found += [e for e in _against_catalogue(case, live, version) if e.field not in {m.field for m in found}]
            edit = (live.edit or Edit())._replace(package=package, version=version, outgrown=tuple(found))
            previous = live.spec if live.previous_spec is None else live.previous_spec
            yield replace(case, resource=replace(live, previous_spec=previous, edit=edit))


def facts_in(case: Case, version: str) -> TypeFacts | None:
    """What is known of its type in this version; None if that is only of another major version."""
    facts = case.snapshot.library.facts(case.facts.terraform_type, version)
    return facts if version and version_key(facts.catalogue_version or "")[:1] == version_key(version)[:1] else None


def compared(case: Case, version: str) -> tuple[TypeFacts | None, TypeFacts | None]:
    """Its type now and in that version. The first is None if one catalogue stands for both."""
    old, new = facts_in(case, case.facts.catalogue_version or ""), facts_in(case, version)
    if provider_of(case).told_by == "status":  # too weak a hint to pass an upgrade on
        old = case.snapshot.library.facts(case.facts.terraform_type)
    wanted, running = version_key(version), version_key(provider_of(case).version or "")
    is_minor = bool(wanted) and wanted[:1] == running[:1]
    if is_minor and old and new is None and wanted < version_key(old.catalogue_version or ""):
        return None, old  # only a later major version is known
    return None if old and new and old.catalogue_version == new.catalogue_version else old, new


def _against_crd(
    live: KubeObject, definition: KubeObject, schema: Callable[[str], TypeFacts | None]
) -> Iterator[Misfit]:
    served = [text(e.get("name")) for e in mappings(definition.spec.get("versions")) if e.get("served") is not False]
    api_version = live.identity.api_version or ""
    if api_version.rpartition("/")[2] not in served:
        yield Misfit("apiVersion", f"{api_version} is no longer served; the new CRD has {listed(served) or 'none'}")
    elif facts := schema(member_name(api_version, live.identity.kind or "")):
        for each in misfits(live.for_provider, facts, (), {}):
            yield each._replace(fault=f"{each.fault}, by the new CRD")


def _against_catalogue(case: Case, live: KubeObject, version: str) -> list[Misfit]:
    old, new = compared(case, version)
    if new is None:
        return []
    if old is None:
        unfit = misfits(live.for_provider, new, (), {}) if version != provider_of(case).version else ()
        return [Misfit(each.field, f"{each.fault}, by provider {new.catalogue_version}", False) for each in unfit]
    found = [*outgrown(live.for_provider, old.root, new.root, is_spec=True)]
    found += outgrown(live.at_provider, old.root, new.root, is_spec=False)
    # A partial catalogue may lack its deepest paths.
    return [each._replace(is_rejected=not (new.partial and "." in each.field)) for each in dict.fromkeys(found)]
