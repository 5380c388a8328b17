"""What the API server would say to a previewed manifest: by the kind's CRD or, failing that, by the catalogues."""

from collections.abc import Container, Iterable, Iterator, Sequence

from tfcheck.knowledge import table
from tfcheck.knowledge.catalogue import CRD, SOURCE
from tfcheck.knowledge.references import is_reference_field, reference_stem
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.edit import MISPLACED, SchemaViolation
from tfcheck.model.facts import UNKNOWN, TypeFacts
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import camel, fold, leaves, names, value_at, with_value
from tfcheck.model.phrases import listed
from tfcheck.model.values import Json, JsonMap, mapping, sequence, text, version_key
from tfcheck.preview.catalogue_schema import Block, CatalogueSchema
from tfcheck.preview.openapi import NO_FIELD, NOT_SET, OPEN, Fault, faults
from tfcheck.snapshot.case import Case
from tfcheck.snapshot.providers import provider_of

_ARGUMENTS = (("spec", "forProvider"), ("spec", "initProvider"))
_MOST_LISTED = 8
_DRY_RUN = "kubectl apply --dry-run=server would tell"
_GET_THE_CRD = "its CRD is needed: save `kubectl get crd -o yaml` with the evidence, or use `tfcheck cluster`"


def violations_of(
    case: Case, manifest: KubeObject, live: KubeObject | None, merged: KubeObject
) -> tuple[SchemaViolation, ...]:
    """The manifest's violations: one for each field, a sure one before a doubt."""
    if not (live or merged).is_managed:
        return ()
    schemas, identity = case.snapshot.schemas, manifest.identity
    old = live if live and live.is_live else None
    is_proof = bool(old and not old.described and old.identity.api_version == identity.api_version)
    body = _as_a_crd_sees(_overlaid(merged.body, manifest.body) if live else manifest.body, manifest)
    facts = schemas.facts(case.facts.terraform_type, provider_of(case).version or "", identity)
    crd = schemas.crd(identity)
    is_namespaced = bool(crd["namespaced"]) if crd else ".m." in identity.group
    schema = crd["schema"] if crd else _from_catalogues(case, body, facts, old if is_proof else None, is_namespaced)
    found = [
        each
        for each in (
            *faults(_whole(schema), body, old.body if old else None),
            *_of_metadata(manifest, old, is_namespaced),
        )
        if not each.is_unchanged or not (is_proof or value_at(manifest.body, each.path) is None)
    ]
    violations = [
        *(SchemaViolation(name, f"{NO_FIELD}; it is indented too little") for name in manifest.outdented),
        *_of_kind(case, manifest, bool(crd), is_proof),
        *_named(found, _DRY_RUN if crd else _GET_THE_CRD, facts.name_argument),
        *_unlisted_values(manifest, facts, old),
    ]
    violations += (
        SchemaViolation(field, f"{NOT_SET}; " + ("Terraform needs it" if crd else _GET_THE_CRD), False)
        for each in (facts, *(() if crd else _stated(case, identity)))
        for field in _lacking(merged, each)
        if live is None or field not in _lacking(live, each)
    )
    by_field: dict[str, SchemaViolation] = {}
    for each in sorted(violations, key=lambda each: not each.is_rejected):
        by_field.setdefault(each.field, each)
    return tuple(by_field.values())


def against_crd(schema: JsonMap, live: KubeObject, settings: Container[str]) -> Iterator[SchemaViolation]:
    """The arguments of a live resource that do not fit a new CRD, and what that drops of these other fields."""
    found = [each for each in faults(_whole(schema), {"spec": live.spec}) if each.is_rejected and each.text != NOT_SET]
    for each in _named((e for e in found if e.path[:2] == _ARGUMENTS[0]), ""):
        yield SchemaViolation(each.field, f"{each.fault}, by the new CRD")
    for path, said, *_ in found:
        if said.startswith(NO_FIELD) and path[1:] and path[1] in settings:
            yield SchemaViolation(".".join(names(path)), "is dropped, since the new CRD has no such field")


def against_catalogue(facts: TypeFacts, live: KubeObject) -> list[SchemaViolation]:
    """The arguments of a live resource that do not fit a release of its Terraform provider."""
    fields = {
        name: value
        for name, value in live.for_provider.items()
        if name not in ROLES.provider_block and not name.startswith(tuple(map(camel, ROLES.crd_only)))
    }
    schema = CatalogueSchema(".m." in live.identity.group, False).of_block(fields, Block(facts.root, UNKNOWN, (), {}))
    found = faults(schema, fields)
    return list(_named((e for e in found if not any(is_reference_field(n, {}) for n in names(e.path))), ""))


def without_violations(spec: JsonMap, earlier: JsonMap, found: Sequence[SchemaViolation]) -> JsonMap:
    """The spec with each rejected field as it was, so that it is not also taken for a change."""
    fields = (each.field for each in found if each.is_rejected and each.field not in (*MISPLACED, "spec"))
    for first, *rest in (each.split(".") for each in fields):
        for path in [tuple(rest[:1])] if first == "spec" else [("forProvider", first), ("initProvider", first)]:
            spec = with_value(spec, path, value_at(earlier, path))
    return spec


def _overlaid(merged: Json, manifest: Json) -> Json:
    """The merged object with the manifest's own shapes and lists, which the merge fits to the live ones."""
    if not isinstance(manifest, dict):
        return manifest
    whole = mapping(merged) | {name: _overlaid(mapping(merged).get(name), each) for name, each in manifest.items()}
    return {name: each for name, each in whole.items() if each is not None}


def _as_a_crd_sees(body: JsonMap, manifest: KubeObject) -> JsonMap:
    """The object with only the metadata that a CRD can see."""
    return body | {"metadata": {name: e for name in ("name", "generateName") if (e := manifest.metadata.get(name))}}


def _whole(schema: JsonMap) -> JsonMap:
    """The schema with the fields that every object has. A manifest's status is ignored."""
    fields = mapping(schema.get("properties"))
    metadata = mapping(fields.get("metadata")) | {OPEN: True}
    return schema | {"properties": fields | {"apiVersion": {}, "kind": {}, "metadata": metadata, "status": {}}}


def _of_metadata(manifest: KubeObject, old: KubeObject | None, is_namespaced: bool) -> list[Fault]:
    metadata = {name: each for name, each in manifest.metadata.items() if each != ""}
    if not is_namespaced:
        metadata.pop("namespace", None)  # it is ignored
    is_named = "generateName" in metadata or manifest.name_in_composition
    schema = table("managed_resource")["metadata"] | {"required": [] if is_named else ["name"]}
    return faults(
        {"properties": {"metadata": schema}}, {"metadata": metadata}, {"metadata": old.metadata} if old else None
    )


def _of_kind(case: Case, manifest: KubeObject, has_crd: bool, is_proof: bool) -> Iterator[SchemaViolation]:
    schemas, identity = case.snapshot.schemas, manifest.identity
    if has_crd or is_proof:
        return
    if (kind := schemas.exact_kind(identity)) and kind != identity.kind:
        yield SchemaViolation("kind", f"{identity.kind} is not served; it is spelt {kind}")
    elif served := schemas.served_versions(identity):
        yield SchemaViolation("apiVersion", f"{identity.api_version} is not served; the CRD has {listed(served)}")
    elif (known := _api_versions(case)) and identity.api_version not in known:
        versions = listed(e for e in known if e.startswith(f"{identity.group}/")) or listed(known)
        yield SchemaViolation(
            "apiVersion", f"{identity.api_version} is not known, only {versions}; {_GET_THE_CRD}", False
        )
    elif not kind:
        yield SchemaViolation("kind", f"{identity.kind} is not known in {identity.api_version}; {_GET_THE_CRD}", False)


def _stated(case: Case, identity: Identity) -> list[TypeFacts]:
    """The type by its provider's API types, if they are known."""
    releases = case.snapshot.schemas.releases(case.facts.terraform_type or "", identity)
    return [each for each in releases if each.basis == SOURCE][:1]


def _api_versions(case: Case) -> list[str]:
    return case.snapshot.schemas.api_versions(case.facts.terraform_type or "", case.identity)


def _from_catalogues(
    case: Case, body: JsonMap, facts: TypeFacts, proof: KubeObject | None, is_namespaced: bool
) -> JsonMap:
    schemas, identity = case.snapshot.schemas, KubeObject("", body).identity
    releases = schemas.releases(facts.terraform_type or "", identity)
    stated = facts if schemas.has_crd(identity) else next(iter(_stated(case, identity)), facts)
    in_group = [each for each in _api_versions(case) if each.startswith(f"{identity.group}/")]
    newest = max(
        in_group, key=lambda e: ("alpha" not in e, "beta" not in e, version_key(e.partition("/")[2])), default=""
    )
    live = proof.init_provider | proof.for_provider if proof else {}
    root = Block(stated.root, facts.root, [each.root for each in releases], live, facts.name_argument)
    is_newest = identity.api_version == newest or schemas.has_crd(identity)
    spec = CatalogueSchema(is_namespaced, is_newest).of_spec(
        mapping(body.get("spec")), root, proof.spec if proof else {}, is_upjet=bool(facts.terraform_type)
    )
    return {"type": "object", "properties": {"spec": spec}, "required": ["spec"]}


def _named(found: Iterable[Fault], cure: str, name_argument: str = "") -> Iterator[SchemaViolation]:
    """The faults by field. An argument goes by its name alone, and an index or a map's key is left out."""
    for path, said, is_rejected, _ in found:
        field = ".".join(names(path[2:] if path[:2] in _ARGUMENTS and path[2:] else path)) or "the manifest"
        if said.startswith(NO_FIELD) and fold(field) == fold(name_argument):
            said = f"{NO_FIELD}; it comes from the external name"
        elif path[:2] == _ARGUMENTS[1] and path[2:]:
            said = f"under initProvider {said}"
        yield SchemaViolation(field, said if is_rejected or not cure else f"{said}; {cure}", is_rejected)


def _unlisted_values(manifest: KubeObject, facts: TypeFacts, live: KubeObject | None) -> Iterator[SchemaViolation]:
    """The new values that are outside a plugin's enum. That is of one release, and may also overlook capitals."""
    old = live.init_provider | live.for_provider if live else {}
    in_use = {(names(path), text(each)) for path, value in leaves(old) for each in sequence(value)}
    for path, value in leaves(manifest.init_provider | manifest.for_provider):
        allowed = facts.at(path).enum
        new = {text(each).lower() for each in sequence(value) if (names(path), text(each)) not in in_use}
        if allowed[1:] and not new <= {"", *map(str.lower, allowed)}:
            source = "its CRD" if facts.basis == CRD else f"provider {facts.catalogue_version}"
            known = f"the values known of {source} ({listed(allowed, _MOST_LISTED)})"
            yield SchemaViolation(
                ".".join(names(path)), f"is not one of {known}; check it in your provider's documentation", False
            )


def _lacking(resource: KubeObject, facts: TypeFacts) -> list[str]:
    """The arguments that Terraform requires and nothing fills. A resource that only observes needs just its region."""
    is_written = not resource.policies.isdisjoint(("Create", "Update"))
    written = [name for name, each in (resource.init_provider | resource.for_provider).items() if each is not None]
    stems = (reference_stem(name.removesuffix("SecretRef")) for name in written)
    given = {fold(name).removesuffix("s") for name in (*written, *stems)}
    return [
        camel(name) if member.in_spec else f"{camel(name)}SecretRef"
        for name, member in (facts.root.members or {}).items()
        if member.required and (member.in_spec or member.sensitive) and (is_written or name in ROLES.provider_block)
        if fold(name).removesuffix("s") not in given
        if not (member.target and fold(reference_stem(member.target.field)).removesuffix("s") in given)
    ]
