"""What a managed resource's CRD tells: fields, shapes, required fields, secret inputs, references and replacement."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tfcheck.knowledge import table
from tfcheck.knowledge.catalogue import CRD, UNKNOWN_VERSION, Learned, member_name
from tfcheck.knowledge.kinds import cluster_scoped_group
from tfcheck.knowledge.references import REFERENCE_MEMBERS, REFERENCE_SUFFIXES
from tfcheck.knowledge.releases import provider_of_group
from tfcheck.model.paths import snake
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, mapping, mappings, sequence, text

_REFERENCE = regex(r"References? to (?:an? )?(\w+)(?: in ([\w.-]+))? to populate (\w+)")
_SENTENCE_END = regex(r"(?<=[.!])\s+(?=[A-Z])")
MOST_PATHS = 3000
"""A few types nest their blocks to a hundred thousand paths. The shallowest are kept."""

TERRAFORM_NAME = "x-terraform-name"
"""Not in any CRD: the reader of Go types puts it in the schemas that it makes."""

_SCALARS = {"string": "string", "number": "number", "integer": "number", "boolean": "bool"}
_SHAPES = {**_SCALARS, "array": "list", "object": "map"}
_SECRET = "SecretRef"
REQUIRED_BY_RULE = re.compile(r"(?:spec\.forProvider\.)?(\w+) is a required parameter")


class _Place(NamedTuple):
    """One block, as the spec and the status have it."""

    path: str
    spec: JsonMap
    status: JsonMap


class CrdMembers(Mapping[str, JsonMap]):
    """A catalogue member for each version of each managed resource's CRD among some objects, made on demand."""

    def __init__(self, documents: Iterable[JsonMap]) -> None:
        self._schemas: dict[str, tuple[JsonMap, bool]] = {}
        for document in documents:
            if document.get("kind") != "CustomResourceDefinition":
                continue
            spec = mapping(document.get("spec"))
            kind = text(mapping(spec.get("names")).get("kind"))
            for version in mappings(spec.get("versions")):
                schema = mapping(mapping(version.get("schema")).get("openAPIV3Schema"))
                if version.get("served") is not False and "forProvider" in _fields(_field(schema, "spec")):
                    name = member_name(f"{spec.get('group')}/{version.get('name')}", kind)
                    self._schemas[name] = schema, spec.get("scope") == "Namespaced"

    def __getitem__(self, name: str) -> JsonMap:
        schema, is_namespaced = self._schemas[name]
        crd = {"schema": _bare(schema | {"properties": _fields(schema) | {"status": {}}}), "namespaced": is_namespaced}
        return member_from(schema) | {"crd": crd}

    def __contains__(self, name: object) -> bool:
        return name in self._schemas

    def __iter__(self) -> Iterator[str]:
        return iter(self._schemas)

    def __len__(self) -> int:
        return len(self._schemas)


def _bare(schema: JsonMap) -> JsonMap:
    """The schema without its descriptions, which are most of its size."""
    bare = {key: each for key, each in schema.items() if key != "description"}
    bare |= {key: _bare(bare[key]) for key in ("items", "additionalProperties") if mapping(bare.get(key))}
    fields = {name: _bare(mapping(each)) for name, each in mapping(schema.get("properties")).items()}
    return bare | {"properties": fields} if fields else bare


def _fields(schema: JsonMap) -> JsonMap:
    """The fields of an object, or of the objects in a list or a map."""
    holder = mapping(schema.get("items") or schema.get("additionalProperties") or schema)
    return mapping(holder.get("properties"))


def _field(schema: JsonMap, name: str) -> JsonMap:
    return mapping(_fields(schema).get(name))


def member_from(schema: JsonMap) -> JsonMap:
    spec = _field(schema, "spec")
    paths: dict[str, JsonMap] = {}
    queue = deque([_Place("", _field(spec, "forProvider"), _field(_field(schema, "status"), "atProvider"))])
    while queue and len(paths) < MOST_PATHS:
        place = queue.popleft()
        for name, entry in _entries(place).items():
            path = place.path + _terraform_name(name, place.spec, place.status)
            paths[path] = entry
            if "block" in entry:
                queue.append(_Place(f"{path}.", _field(place.spec, name), _field(place.status, name)))
    initial = _field(spec, "initProvider")
    for rule in mappings(spec.get("x-kubernetes-validations")):
        found = REQUIRED_BY_RULE.fullmatch(text(rule.get("message")))
        if found and (required := paths.get(_terraform_name(found[1].removesuffix(_SECRET), initial))):
            required["f"] = required["f"].replace("oc", "r")
    _mark_identifiers(paths, {_terraform_name(name, initial) for name in _fields(initial)})
    return {"partial": bool(queue), "paths": paths}


def _terraform_name(name: str, *blocks: JsonMap) -> str:
    stated = (text(_field(block, name).get(TERRAFORM_NAME)) for block in blocks)
    return next(filter(None, stated), snake(name))


def _mark_identifiers(paths: dict[str, JsonMap], initial: set[str]) -> None:
    """upjet keeps the arguments that make up the id out of initProvider, and a change of id is a replacement.

    Older releases keep out references and secrets as well, and the oldest have no initProvider.
    """
    arguments = {path: entry for path, entry in paths.items() if "." not in path and entry.get("spec")}
    has_references = any("ref" in entry and path in initial for path, entry in arguments.items())
    for path, entry in arguments.items():
        if path not in initial:
            entry["init"] = False
        if initial and path not in initial and not entry.get("spec_only") and (has_references or "ref" not in entry):
            entry.setdefault("described", "F")


def _entries(place: _Place) -> dict[str, JsonMap]:
    stated, observed = _fields(place.spec), _fields(place.status)
    required = sequence(mapping(place.spec.get("items") or place.spec).get("required"))
    entries = {name: {**_shape(mapping(field)), "f": "c", "spec": False} for name, field in observed.items()}
    references = {}
    for name, field in stated.items():
        field = mapping(field)
        # A CRD does not say which arguments are computed, so any optional one may be.
        flags = "r" if name in required else "oc"
        description = " ".join(text(field.get("description")).split())
        is_argument = name in observed or TERRAFORM_NAME in field
        is_pointer = not is_argument and bool(_fields(field)) and REFERENCE_MEMBERS.issuperset(_fields(field))
        if is_pointer and name.endswith(_SECRET):
            name = name.removesuffix(_SECRET)
            entry: JsonMap = {"t": "dynamic", "f": flags + "s", "spec": name in stated}
        elif is_pointer and name.endswith(REFERENCE_SUFFIXES):
            if found := _REFERENCE.match(description):
                target_kind, service, filled = found.groups(default="")  # no service is named within one group
                references[filled] = [target_kind, service, name]
            continue
        elif "s" in entries.get(name, {}).get("f", ""):
            continue
        else:
            entry = {**_shape(field), "f": flags, "spec": True}
            if not is_argument:  # such as the region, which may never reach Terraform
                entry["spec_only"] = True
        # upjet often gives a nested field a namesake's description, and a block's says little of its members.
        if verdict := described_verdict(description):
            entry["described"] = verdict
        entries[name] = entry
    for name in references.keys() & entries.keys():
        entries[name]["ref"] = references[name]
    return entries


def _shape(field: JsonMap) -> JsonMap:
    """The field's type or block, as a catalogue holds it."""
    # Terraform may hold an object as a list of one, and a list as a set, so a block's nesting is left open.
    if not _fields(field):
        allowed = [text(each) for each in sequence(mapping(field.get("items") or field).get("enum"))]
        stated = {"shape": _SHAPES.get(text(field.get("type"))), "enum": allowed}
        return {"t": _type(field)} | {key: value for key, value in stated.items() if value}
    if "additionalProperties" in field:
        return {"block": "map"}
    return {"block": "any", "shape": "list" if field.get("type") == "array" else "object"}


def _type(field: JsonMap) -> Json:
    if field.get("x-kubernetes-list-type") == "set":
        return ["set", _type(mapping(field.get("items")))]
    if isinstance(field.get("additionalProperties"), dict):
        return ["map", _type(field["additionalProperties"])]
    return _SCALARS.get(text(field.get("type")), "dynamic")


def described_verdict(description: str) -> str:
    """F, U, or empty."""
    words = table("descriptions")
    flat = " ".join(description.split())
    if re.search(words["updates"], flat):
        return "U"
    if re.search(words["mentions"], flat):
        said = [each for each in _SENTENCE_END.split(flat) if re.search(words["mentions"], each)]
        is_plain = all(re.search(words["replaces"], each) and not re.search(words["hedges"], each) for each in said)
        return "F" if is_plain else ""
    return ""


def catalogues_from_crds(documents: Iterable[JsonMap], version: str = "") -> list[Learned]:
    """One catalogue for each provider that has a managed resource's CRD among the documents."""
    by_source: dict[str, dict[str, JsonMap]] = {}
    for name, member in CrdMembers(documents).items():
        group = cluster_scoped_group(name.partition("/")[0])
        provider = provider_of_group(group)
        by_source.setdefault(provider.source if provider else group.partition(".")[2], {})[name] = member
    return [Learned(source, version or UNKNOWN_VERSION, CRD, members) for source, members in by_source.items()]
