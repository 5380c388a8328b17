"""The schema that stands in for a kind's CRD, made from the catalogues. What they cannot settle is marked as unsure."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from tfcheck.knowledge import table
from tfcheck.knowledge.references import is_reference_field, reference_stem
from tfcheck.knowledge.roles import ROLES
from tfcheck.model.edit import MISPLACED
from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.paths import camel, fold, snake
from tfcheck.model.values import Json, JsonMap, mapping, mappings
from tfcheck.preview.openapi import FAULT, NO_FIELD, OPEN, UNSURE, absence, likely_meant

JSON_TYPES = {
    "string": "string",
    "number": "number",
    "bool": "boolean",
    "list": "array",
    "set": "array",
    "map": "object",
    "object": "object",
}
"""By an attribute's kind."""
VALUE_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", list: "array", dict: "object"}
_SECRET = "SecretRef"
_SOME_RELEASES = "is a field only in some releases of the provider"
_TYPO = 0.72
"""How alike a word and its misspelling are. `minimum` and `maximum` fall just short."""


class Block(NamedTuple):
    """One block of a kind, as each source has it."""

    stated: Attribute
    """By the provider's API types or, where those are not known, by its plugin."""
    running: Attribute
    """By the Terraform provider that is thought to run."""
    releases: Sequence[Attribute]
    live: JsonMap
    """What the API server has accepted in the same API version, which outranks every catalogue."""
    name_argument: str = ""
    """Only the root block has one."""

    def inner(self, name: str) -> "Block":
        live = {key: each for item in mappings(self.live.get(name)) for key, each in item.items()}
        return Block(self.stated.member(name), self.running.member(name), [e.member(name) for e in self.releases], live)


class CatalogueSchema(NamedTuple):
    is_namespaced: bool
    is_newest: bool
    """The catalogue was read from this API version, so no older one can explain a difference."""

    def of_spec(self, spec: JsonMap, root: Block, live_spec: JsonMap, is_upjet: bool) -> JsonMap:
        """The schema of the fields that this spec sets. A provider that is not upjet's may add some of its own."""
        fields = dict(self._shared["spec"])
        for name in ("forProvider", "initProvider"):
            fields[name] = self.of_block(mapping(spec.get(name)), root)
        for name in (each for each in spec if each not in fields):
            meant = likely_meant(name, (each for each in fields if FAULT not in fields[each]))
            if name in live_spec:
                fields[name] = {}
            elif root.stated.member(name) is not UNKNOWN:
                fields[name] = _fault(f"{NO_FIELD}; it belongs under forProvider", is_upjet)
            else:
                fields[name] = _fault(absence(name, meant), is_upjet or fold(name) == fold(meant))
        return {"type": "object", "properties": fields, "required": ["forProvider"]}

    def of_block(self, value: Json, block: Block) -> JsonMap:
        """The schema of the fields that an object sets, or that any object in a list does."""
        written: dict[str, list[Json]] = {}
        for item in mappings(value):
            for name, each in item.items():
                written.setdefault(name, []).append(each)
        fields = {name: self._of_field(name, values, block) for name, values in written.items()}
        return {"type": "object", "properties": fields}

    @property
    def _shared(self) -> JsonMap:
        return mapping(table("managed_resource")["namespaced" if self.is_namespaced else "cluster"])

    def _of_field(self, name: str, values: list[Json], block: Block) -> JsonMap:
        known, member = _fields(block.stated), block.stated.member(name)
        if name in known and known[name] is not member:
            return self._of_reference(name, values[0], known[name], block)
        if name in known or name in block.live:
            is_in_doubt = name not in block.live and _is_missing_from_running(name, block)
            return self._of_argument(name, values, block) | (_fault(_SOME_RELEASES, False) if is_in_doubt else {})
        return _fault(*self._why_absent(name, values[0], block))

    def _of_reference(self, name: str, value: Json, filled: Attribute, block: Block) -> JsonMap:
        kinds = {each.member(filled.name).kind for each in (block.stated, *block.releases)} - {"any"}
        is_list = not kinds.isdisjoint(("list", "set"))
        if name.endswith("Selector"):
            return mapping(self._shared["selector"])
        if not (name.endswith(_SECRET) and filled.sensitive):
            one, is_list = mapping(self._shared["reference"]), is_list or name.endswith("Refs")
            return {"type": "array", "items": one} if is_list else one
        one = mapping(self._shared["secret"])
        if kinds != {"map"}:  # a map is filled from all keys of its Secret
            fields = one["properties"] | {"key": {"type": "string"}}
            one = one | {"properties": fields, "required": [*one["required"], "key"], UNSURE: not kinds}
        return {"type": "array", "items": one} if is_list or (not kinds and isinstance(value, list)) else one

    def _of_argument(self, name: str, values: list[Json], block: Block) -> JsonMap:
        inner, live = block.inner(name), block.live.get(name)
        member, typed = inner.stated, [each for each in (inner.stated, *inner.releases) if each.kind != "any"]
        accepted = VALUE_TYPES.get(type(live))
        if member.members is not None and member.kind != "map":
            one = self.of_block([item for each in values for item in mappings(each)], inner)
            stated = JSON_TYPES.get(member.spec_shape) if member.members else None
            shape = accepted or stated or JSON_TYPES.get(member.kind, "array")
            is_unsure = not (accepted or stated)
            if is_unsure and not member.spec_shape and member.single:
                return {"properties": one["properties"], "items": one}  # each API version has its own way
            return ({"type": "array", "items": one} if shape == "array" else one) | {UNSURE: is_unsure}
        types = {JSON_TYPES[each.kind] for each in typed}
        if not (wanted := accepted or (JSON_TYPES[typed[0].kind] if typed else None)):
            return {}
        if not accepted and len(types) > 1 and inner.running.kind != "any":
            wanted = JSON_TYPES[inner.running.kind]
        is_sure = len(types) == 1 and (self.is_newest or wanted in ("array", "object"))
        schema: JsonMap = {"type": wanted, OPEN: True, UNSURE: not (accepted or is_sure)}
        if any(each.kind == "set" for each in typed):
            return {"allOf": [{"x-kubernetes-list-type": "set", UNSURE: True}]} | self._with_items(schema, typed, live)
        return self._with_items(schema, typed, live)

    def _with_items(self, schema: JsonMap, typed: list[Attribute], live: Json) -> JsonMap:
        elements = {JSON_TYPES.get(each.element) for each in typed}
        members = [*mapping(live).values(), *(live if isinstance(live, list) else ())]
        elements |= {VALUE_TYPES.get(type(each)) for each in members}
        if len(elements) == 1 and (element := elements.pop()) in ("string", "number", "boolean"):
            holder = "items" if schema["type"] == "array" else "additionalProperties"
            schema[holder] = {"type": element, UNSURE: not (self.is_newest or element == "string")}
        return schema

    def _why_absent(self, name: str, value: Json, block: Block) -> tuple[str, bool]:
        """Why the kind has no such field, and whether no release can have it."""
        member, known = block.stated.member(name), [*_fields(block.stated), *block.live]
        meant, others = likely_meant(name, known), [each.member(name) for each in block.releases]
        is_settable = any(each is not UNKNOWN and each.configurable for each in others)
        if not name.isalnum() or not name[0].islower() or fold(meant) == fold(name):
            # upjet has more than one way with the capitals after a digit.
            return absence(name, meant), not (name.isalnum() and any(map(str.isdigit, name)) and name[0].islower())
        if not block.stated.members:
            return "is not a known field of this kind", False
        if block.name_argument and fold(name) == fold(block.name_argument):
            return f"{NO_FIELD}; it comes from the external name", True
        if member.sensitive and meant.endswith(_SECRET):
            return absence(name, meant), self.is_newest
        if member is not UNKNOWN and not member.configurable:
            return f"{NO_FIELD}; only the status has it", self.is_newest or not is_settable
        if is_settable and member is UNKNOWN:
            return _SOME_RELEASES, False
        if name in MISPLACED and member is UNKNOWN:
            return NO_FIELD, name != "deletionPolicy" or value == "Orphan"
        may_be_renamed = not self.is_newest or is_reference_field(name, value)
        return absence(name, meant), member is UNKNOWN and _is_misspelt(name, meant, may_be_renamed)


def _fault(said: str, is_rejected: bool) -> JsonMap:
    if not is_rejected:
        said = said.replace(NO_FIELD, "is not among the known fields of this kind")
    return {FAULT: [said, is_rejected]}


def _fields(block: Attribute) -> dict[str, Attribute]:
    """The names that a spec may use in a block, each with the argument that it sets or fills."""
    fields = {}
    for member in (block.members or {}).values():
        name, held = _spelt(member.name), block.member(member.name.removesuffix("_secret_ref"))
        if held is not member and held.sensitive:
            fields[name] = held
        elif member.sensitive and member.configurable and not member.in_spec and not member.members:
            fields[name + _SECRET] = member
        elif member.in_spec or (member.in_spec is None and member.configurable):
            fields[name] = member
        if member.target:
            fields |= dict.fromkeys((member.target.field, reference_stem(member.target.field) + "Selector"), member)
    return fields


def _spelt(name: str) -> str:
    """The name in a spec. upjet keeps the whole first word in lower case."""
    first = name.partition("_")[0]
    return first.lower() + camel(name)[len(first) :]


def _is_missing_from_running(name: str, block: Block) -> bool:
    is_terraforms = any(each.member(name) is not UNKNOWN and not each.member(name).unprobed for each in block.releases)
    is_lacking = bool(block.running.members) and block.running.member(name) is UNKNOWN
    return is_terraforms and is_lacking and name not in ROLES.provider_block


def _is_misspelt(name: str, meant: str, may_be_renamed: bool) -> bool:
    """Whether one word of the name is a slip. Releases add words and change endings, which is no slip."""
    ours, theirs = snake(name).split("_"), snake(meant).split("_")
    differing = [sorted(pair, key=len) for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
    if len(ours) != len(theirs) or len(differing) != 1 or not "".join(differing[0]).isalpha():
        return False
    short, long = differing[0]
    if long.removeprefix(short) in ("s", "es", "d", "ed"):
        return not may_be_renamed
    if len(long) > len(short) + 1 and not long.startswith(short[:2]):
        return False  # such as `flow` and `subflow`
    return sorted(short) == sorted(long) or SequenceMatcher(None, short, long).ratio() >= _TYPO
