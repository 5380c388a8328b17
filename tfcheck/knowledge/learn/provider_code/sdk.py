"""The catalogue entries of a resource that is written with the SDK."""

from tfcheck.knowledge.learn.go.reach import Reach
from tfcheck.knowledge.learn.go.values import UNRESOLVED, Composite, External, Value, is_known
from tfcheck.knowledge.learn.provider_code.entries import DEEPEST, Entries, fields_of, flags_of, set_default
from tfcheck.model.values import Json, JsonMap

_SCALARS = {"TypeString": "string", "TypeInt": "number", "TypeFloat": "number", "TypeBool": "bool"}
_COLLECTIONS = {"TypeList": "list", "TypeSet": "set", "TypeMap": "map"}
_RESPELLINGS = {
    "case": ("abc", "ABC"),
    "trim": ("abc", "abc\n"),
    "trailing-dot": ("a.example.com.", "a.example.com"),
    "trailing-slash": ("abc/", "abc"),
    "location": ("westeurope", "West Europe"),
}
_IGNORED = {"always": ("abc", "xyz"), "when-state-empty": ("", "abc"), "when-unset": ("abc", "")}
_BY_LIBRARY = {
    "json": {"json.Unmarshal", "structure.SuppressJsonDiff", "structure.NormalizeJsonString"},
    "yaml": {"yaml.Unmarshal"},
    "duration": {"time.ParseDuration"},
}
"""What cannot be tried, and is told by the parser that the function calls."""


def sdk_entries(reach: Reach, resource: Composite, prefix: str = "", escaped: bool = False) -> Entries:
    maker = resource.get("SchemaFunc")
    schemas = reach.evaluator.call(maker, []) if maker else resource.get("Schema")
    for name, schema, is_escaped in fields_of(schemas, escaped or resource.escaped):
        entry, element = _entry(reach, schema, is_escaped), schema.get("Elem")
        inner: JsonMap = {}
        if "block" in entry and "f" not in entry and prefix.count(".") < DEEPEST:
            inner = dict(sdk_entries(reach, element, f"{prefix}{name}.", is_escaped))
            if entry["block"] == "set":
                _spread_within_set(inner, f"{prefix}{name}.", has_own_hash=bool(schema.get("Set")))
        yield prefix + name, entry
        yield from inner.items()


def _entry(reach: Reach, schema: Composite, escaped: bool) -> JsonMap:
    flags, element, kind = flags_of(schema), schema.get("Elem"), _type_of(schema)
    is_argument = "r" in flags or "o" in flags
    entry: JsonMap = {"t": kind, "f": flags}
    if is_argument and kind[0] in ("list", "set") and _is_resource(element):
        most = schema.get("MaxItems")
        entry = {"block": kind[0], "max": most if isinstance(most, int) else 0}
        entry |= {"computed": True} if "c" in flags else {}
    if not is_argument:
        return entry
    forces = schema.get("ForceNew")
    if is_known(forces) and (forces or not escaped):
        entry["v"] = "F" if forces else "U"
    set_default(entry, schema.get("Default"), escaped or bool(schema.get("DefaultFunc")))
    if not is_known(schema.get("Computed")):
        entry["unsure"] = True
    holder = element if isinstance(element, Composite) and element.type_name == "Schema" else schema
    for each in dict.fromkeys((holder, schema)):
        entry |= _suppression(each, reach)
    return entry


def _suppression(schema: Composite, reach: Reach) -> JsonMap:
    """The entry's keys for what DiffSuppressFunc or StateFunc hides, tried on examples. Anything else is `unsure`."""
    suppress, normalise = schema.get("DiffSuppressFunc"), schema.get("StateFunc")
    if not (suppress or normalise):
        return {}

    def is_suppressed(old: str, new: str) -> bool:
        stored = reach.evaluator.call(normalise, [new]) if normalise else new
        if not isinstance(stored, str):
            return False
        if normalise and stored == reach.evaluator.call(normalise, [old]):
            return True
        return bool(suppress) and reach.evaluator.call(suppress, [UNRESOLVED, old, stored, UNRESOLVED]) is True

    ignored = next((name for name, pair in _IGNORED.items() if is_suppressed(*pair)), "")
    names = reach.of(suppress, normalise).names
    same = [name for name, pair in _RESPELLINGS.items() if ignored != "always" and is_suppressed(*pair)]
    same += [name for name, parsers in _BY_LIBRARY.items() if parsers & names]
    found = {"suppressed": True, "same": same, "ignored": ignored, "unsure": not same and ignored != "always"}
    return {key: value for key, value in found.items() if value}


def _is_resource(value: Value) -> bool:
    return isinstance(value, Composite) and value.type_name == "Resource"


def _type_of(schema: Value, depth: int = DEEPEST) -> Json:
    written = schema.get("Type") if isinstance(schema, Composite) else None
    name = written.name if isinstance(written, External) else ""
    if name in _COLLECTIONS and depth:
        is_plain_map = name == "TypeMap" and (schema.get("Elem") is None or _is_resource(schema.get("Elem")))
        return [_COLLECTIONS[name], "string" if is_plain_map else _type_of(schema.get("Elem"), depth - 1)]
    return _SCALARS.get(name, "dynamic")


def _spread_within_set(members: JsonMap, prefix: str, has_own_hash: bool) -> None:
    """A changed item of a set is one removed and one added, so a required ForceNew field makes any change force."""
    direct = (entry for path, entry in members.items() if "." not in path.removeprefix(prefix))
    if any(entry.get("v") == "F" and "r" in entry.get("f", "") for entry in direct):
        for entry in members.values():
            if entry.get("v") == "U":
                entry["v"] = "C" if has_own_hash else "F"
