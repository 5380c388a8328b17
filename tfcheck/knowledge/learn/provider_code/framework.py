"""The catalogue entries of a resource that is written with the Plugin Framework."""

import re

from tfcheck.knowledge.learn.go.packages import is_well_known
from tfcheck.knowledge.learn.go.reach import Reach
from tfcheck.knowledge.learn.go.values import UNRESOLVED, Composite, External, Function, Value, is_known
from tfcheck.knowledge.learn.provider_code.entries import DEEPEST, Entries, fields_of, flags_of, set_default
from tfcheck.model.values import Json, JsonMap

_KIND = re.compile(r"([A-Z][a-z]+)(\d*)(Nested)?(Attribute|Block|Type)")
_SCALARS = {"String": "string", "Bool": "bool", "Int": "number", "Float": "number", "Number": "number"}
_STRONGEST_FIRST = "F?CU"


def framework_entries(reach: Reach, holder: Composite, prefix: str = "", inherited: str = "U") -> Entries:
    """The entries of what a schema or a nested object holds. A parent's plan modifier sees any change within."""
    for group in ("Attributes", "Blocks"):
        for name, schema, escaped in fields_of(holder.get(group), holder.escaped):
            kind = _KIND.fullmatch(schema.type_name)
            if kind is None or (name == "timeouts" and not prefix):
                continue
            nested = schema.get("NestedObject") or schema
            own = [_verdict(reach, schema, kind[1] + kind[2])]
            own += [_verdict(reach, nested, "Object")] if kind[3] and isinstance(nested, Composite) else []
            verdict = min(inherited, *own, "?" if escaped else "U", key=_STRONGEST_FIRST.index)
            yield prefix + name, _entry(schema, kind, verdict)
            if kind[3] and isinstance(nested, Composite) and prefix.count(".") < DEEPEST:
                yield from framework_entries(reach, nested, f"{prefix}{name}.", verdict)


def _verdict(reach: Reach, schema: Composite, kind: str) -> str:
    modifiers = schema.get("PlanModifiers") or []
    if not isinstance(modifiers, list):
        return "?"
    verdicts = (_of_modifier(reach, each, kind, schema.get("Computed") is True) for each in modifiers)
    return min(verdicts, key=_STRONGEST_FIRST.index, default="U")


def _of_modifier(reach: Reach, modifier: Value, kind: str, is_computed: bool) -> str:
    if isinstance(modifier, External) and is_well_known(modifier.package):
        if modifier.name == "RequiresReplace" or (modifier.name == "RequiresReplaceIfConfigured" and is_computed):
            return "F"
        return "C" if modifier.name.startswith("RequiresReplace") else "U"
    methods = [reach.evaluator.selected(modifier, f"PlanModify{each}") for each in (kind, "Object")]
    if not any(isinstance(each, Function) for each in methods):
        return "?"
    return "C" if any("RequiresReplace" in name for name in reach.of(*methods).names) else "U"


def _entry(schema: Composite, kind: re.Match[str], verdict: str) -> JsonMap:
    flags = flags_of(schema)
    entry: JsonMap = {"block": kind[1].lower()} if kind[3] else {"t": _type_of(kind[1], schema.get("ElementType"))}
    if kind[4] == "Attribute":
        entry["f"] = flags
    if kind[4] == "Block" or "r" in flags or "o" in flags:
        entry |= {} if verdict == "?" else {"v": verdict}
        set_default(entry, _default(schema.get("Default")), verdict == "?" or not is_known(schema.get("Computed")))
    return entry


def _default(written: Value) -> Value:
    if isinstance(written, External) and written.name.startswith("Static") and written.arguments:
        return written.arguments[0]
    return None if written is None else UNRESOLVED


def _type_of(kind: str, element: Value) -> Json:
    if kind not in ("List", "Set", "Map"):
        return _SCALARS.get(kind, "dynamic")
    inner = _KIND.fullmatch(element.name) if isinstance(element, External) else None
    return [kind.lower(), _SCALARS.get(inner[1], "dynamic") if inner else "dynamic"]
