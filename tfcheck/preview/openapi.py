"""Validate an object against an OpenAPI schema as the API server does. No message quotes a value of the object."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from jsonschema import Draft4Validator, Draft6Validator, FormatChecker, ValidationError, validators

from tfcheck.knowledge import table
from tfcheck.knowledge.documents import dump
from tfcheck.knowledge.learn.crds import REQUIRED_BY_RULE
from tfcheck.model.paths import AttrPath, Key, fold
from tfcheck.model.values import Json, JsonMap, mapping, mappings, sequence, text
from tfcheck.preview import cel_rules

FAULT = "x-fault"
"""In no CRD: what to say of a field that is set, and whether it is sure to be rejected."""
UNSURE = "x-unsure"
"""In no CRD: the real schema may give this field another type, or require other fields of it."""
OPEN = "x-kubernetes-preserve-unknown-fields"
NO_FIELD, NOT_SET = "is not a field of this kind", "is required and not set"

_LIKENESS = 0.7
"""Enough for an abbreviated word or two swapped letters, and too much for a mere common prefix."""
TYPE_WORDS = {
    "boolean": "true or false",
    "number": "a number",
    "integer": "a whole number",
    "string": "a string",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_LIMITS = {
    "minimum": "is below the minimum of {}",
    "maximum": "is above the maximum of {}",
    "multipleOf": "is not a multiple of {}",
    "minLength": "has fewer characters than {}",
    "maxLength": "has more characters than {}",
    "minItems": "has fewer items than {}",
    "maxItems": "has more items than {}",
    "minProperties": "has fewer entries than {}",
    "maxProperties": "has more entries than {}",
    "pattern": "does not match {}",
    "x-kubernetes-list-type": "holds the same item twice",
}
_BITS = {"int32": 31, "int64": 63}
_UNCHECKED_FORMATS = re.compile(
    "bsonobjectid|uri|email|hostname|cidr|mac|uuid[345]|isbn(10|13)?|creditcard|ssn|(hex|rgb)color|duration|datetime"
)
"""The API server checks these by rules of its own. It ignores a format that it does not know."""
_FORMATS = FormatChecker(("date", "ipv4", "ipv6"))


class Fault(NamedTuple):
    path: AttrPath
    text: str
    """The rest of a sentence that begins with the field."""
    is_rejected: bool = True
    is_unchanged: bool = False
    """The old object has the same value, which the API server lets stand."""


def faults(schema: JsonMap, value: JsonMap, old: JsonMap | None = None) -> list[Fault]:
    """What the API server finds wrong with an object. `old` is the one that it replaces."""
    value, old = _defaulted(value, schema), old and _defaulted(old, schema)
    found = list(_of_fields_and_rules(schema, value, old, (), False))
    for error in _Validator(schema).iter_errors(value):
        path, is_unchanged = _located(schema, value, old, error.absolute_path)
        found += (each._replace(is_unchanged=is_unchanged) for each in _worded(error, path))
    return list(dict.fromkeys(found))


def likely_meant(name: str, known: Iterable[str]) -> str:
    """The known name that is most like this one, or empty."""
    folded = {fold(each): each for each in known}
    nearest = (fold(name), fold(f"{name}SecretRef"), *get_close_matches(fold(name), folded, 1, _LIKENESS))
    return next((folded[each] for each in nearest if each in folded), "")


def absence(name: str, meant: str) -> str:
    """What to say of a name that is no field."""
    if fold(meant) == fold(name):
        return f"{NO_FIELD}; it is spelt {meant}"
    return f"{NO_FIELD}; you probably mean {meant}" if meant else NO_FIELD


def _schema_of(schema: JsonMap, step: str | int) -> JsonMap:
    if isinstance(step, int):
        return mapping(schema.get("items"))
    return mapping(mapping(schema.get("properties")).get(step, schema.get("additionalProperties")))


def _defaulted(value: Json, schema: JsonMap) -> Json:
    """The value with defaults, and without the nulls that the API server drops."""
    if value is None and not schema.get("nullable"):
        value = schema.get("default")
    if isinstance(value, list):
        return [_defaulted(each, _schema_of(schema, 0)) for each in value]
    if not isinstance(value, dict):
        return value
    fields = mapping(schema.get("properties"))
    whole = {name: each["default"] for name, each in fields.items() if "default" in mapping(each)} | value
    result = {}
    for name, each in whole.items():
        inner = _schema_of(schema, name)
        if (each := _defaulted(each, inner)) is not None or inner.get("nullable") or not (inner or name in fields):
            result[name] = each
    return result


def _old_member(schema: JsonMap, value: Json, old: Json, step: str | int) -> Json:
    """What a member was. Items of a list have an old self only where the list has keys."""
    if isinstance(step, str):
        return mapping(old).get(step)
    if not (keys := sequence(schema.get("x-kubernetes-list-map-keys"))):
        return None
    return next((e for e in mappings(old) if all(e.get(key) == mapping(value[step]).get(key) for key in keys)), None)


def _is_same(value: Json, old: Json) -> bool:
    return old is not None and value == old and isinstance(value, bool) == isinstance(old, bool)


def _step(schema: JsonMap, step: str | int) -> str | int:
    return Key(step) if isinstance(step, str) and mapping(schema.get("additionalProperties")) else step


def _located(schema: JsonMap, value: Json, old: Json, steps: Iterable[str | int]) -> tuple[AttrPath, bool]:
    """The path with its map keys marked, and whether the value there, or one around it, is unchanged."""
    path, is_unchanged = [], _is_same(value, old)
    for step in steps:
        path.append(_step(schema, step))
        schema, value, old = _schema_of(schema, step), value[step], _old_member(schema, value, old, step)
        is_unchanged = is_unchanged or _is_same(value, old)
    return tuple(path), is_unchanged


def _of_fields_and_rules(schema: JsonMap, value: Json, old: Json, path: AttrPath, is_same: bool) -> Iterator[Fault]:
    """The unknown fields and the broken rules, which are no part of JSON Schema."""
    is_same = is_same or _is_same(value, old)
    if FAULT in schema:
        said, is_rejected = schema[FAULT]
        yield Fault(path, said, is_rejected, old is not None)
    for rule in mappings(schema.get("x-kubernetes-validations")) if value is not None else ():
        yield from _of_rule(rule, schema, value, old, path, is_same)
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    fields = mapping(schema.get("properties"))
    is_closed = bool(fields or schema.get("type") == "object") and schema.get("type") != "array"
    is_closed = is_closed and not (schema.get(OPEN) or schema.get("additionalProperties"))
    embedded = ("apiVersion", "kind", "metadata") if schema.get("x-kubernetes-embedded-resource") else ()
    for step in steps:
        before = _old_member(schema, value, old, step)
        if step in embedded:
            continue
        if isinstance(step, str) and is_closed and step not in fields:
            hint = absence(step, likely_meant(step, (e for e in fields if FAULT not in mapping(fields[e]))))
            yield Fault((*path, step), hint, True, is_same or before is not None)
        elif inner := _schema_of(schema, step):
            yield from _of_fields_and_rules(inner, value[step], before, (*path, _step(schema, step)), is_same)


def _of_rule(rule: JsonMap, schema: JsonMap, value: Json, old: Json, path: AttrPath, is_same: bool) -> Iterator[Fault]:
    expression = text(rule.get("rule"))
    is_transition, is_optional = "oldSelf" in expression, rule.get("optionalOldSelf")
    if is_transition and old is None and not is_optional:
        return
    message, is_same = " ".join(text(rule.get("message") or expression).split()), is_same and not is_transition
    if required := REQUIRED_BY_RULE.fullmatch(message):
        value = {"managementPolicies": ["*"]} | mapping(value)  # with none, only the field can satisfy the rule
    result = None if is_optional else cel_rules.holds(expression, schema, value, old)
    if result is None:
        yield Fault(path, f"has a rule in the CRD that cannot be evaluated here ({message})", False, is_same)
    elif not result and required:
        yield Fault((*path, "forProvider", required[1]), NOT_SET, True, is_same)
    elif not result:
        field = re.findall(r"\.(\w+)", text(rule.get("fieldPath")))
        yield Fault((*path, *field), f"breaks a rule of the CRD: {message}", True, is_same)


def _worded(error: ValidationError, path: AttrPath) -> Iterator[Fault]:
    """The error in words of our own, since the library's quote the value."""
    keyword, schema = str(error.validator), mapping(error.schema)
    wanted, is_sure = schema.get(keyword), not schema.get(UNSURE)
    is_member = bool(path) and type(path[-1]) is not str
    if keyword == "required":
        yield from (Fault((*path, e), NOT_SET, is_sure) for e in sequence(wanted) if e not in mapping(error.instance))
    elif keyword in ("type", "x-kubernetes-int-or-string"):
        written = next((word for name, word in TYPE_WORDS.items() if _TYPE_CHECKER.is_type(error.instance, name)), "")
        needed = TYPE_WORDS.get(text(wanted), "a whole number or a string")
        cure = "; put it in quotes" if wanted == "string" and isinstance(error.instance, int | float) else ""
        if wanted == "string" and "format" in schema and isinstance(error.instance, list):
            is_sure = False  # the API server overlooks this one, and the provider then fails to decode it
        verb = "holds" if is_member else "is"
        yield Fault(path, f"{verb} {written}, where this API version needs {needed}{cure}", is_sure)
    elif keyword == "enum":
        choices = ", ".join(map(text, sequence(wanted)))
        yield Fault(path, f"takes only {choices}" if is_member else f"must be one of {choices}")
    elif error.message == _CANNOT_TELL:
        yield Fault(path, f"has a {keyword} in the CRD that cannot be checked here", False)
    elif keyword == "format":
        name = table("managed_resource")["format_names"].get(wanted, f"of the format {wanted}")
        subject = "has a key that is" if "propertyNames" in error.schema_path else "holds what is"
        yield Fault(path, f"{subject} not {name}" if is_member or "key" in subject else f"is not {name}")
    else:
        yield Fault(path, _LIMITS.get(keyword, f"does not match the CRD's {keyword}").format(wanted), is_sure)


_CANNOT_TELL = "cannot tell"
_TYPE_CHECKER = Draft6Validator.TYPE_CHECKER  # it takes 1.0 for an integer


def _type(validator: Any, wanted: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    if not (value is None and schema.get("nullable")) and text(wanted) in TYPE_WORDS:
        yield from () if validator.is_type(value, wanted) else [ValidationError("type")]


def _int_or_string(validator: Any, is_set: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    if is_set and value is not None and not (isinstance(value, str) or validator.is_type(value, "integer")):
        yield ValidationError("type")


def _pattern(validator: Any, pattern: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    if isinstance(value, str) and not (found := cel_rules.matches(text(pattern), value)):
        yield ValidationError(_CANNOT_TELL if found is None else "pattern")


def _format(validator: Any, name: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    name = text(name)
    if type(value) is int and name in _BITS and not -(2 ** _BITS[name]) <= value < 2 ** _BITS[name]:
        yield ValidationError("format")
    elif isinstance(value, str) and _UNCHECKED_FORMATS.fullmatch(name):
        yield ValidationError(_CANNOT_TELL)
    elif isinstance(value, str):
        pattern = table("managed_resource")["formats"].get(name)
        if not (re.fullmatch(pattern, value, re.ASCII) if pattern else _FORMATS.conforms(value, name)):
            yield ValidationError("format")


def _multiple_of(validator: Any, factor: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    if validator.is_type(value, "number") and not (factor and validator.is_type(factor, "integer")):
        yield ValidationError(_CANNOT_TELL)  # the API server cuts a fraction off for some values
    elif validator.is_type(value, "number") and value % factor:
        yield ValidationError("multipleOf")


def _list_type(validator: Any, kind: Json, value: Json, schema: JsonMap) -> Iterator[ValidationError]:
    if kind in ("set", "map") and isinstance(value, list):
        keys = sequence(schema.get("x-kubernetes-list-map-keys"))
        identities = {dump([mapping(each).get(key) for key in keys] or each) for each in value}
        yield from [ValidationError("duplicate")] if len(identities) < len(value) else ()


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft4Validator,
    {
        "type": _type,
        "pattern": _pattern,
        "format": _format,
        "multipleOf": _multiple_of,
        "propertyNames": Draft6Validator.VALIDATORS["propertyNames"],
        "x-kubernetes-int-or-string": _int_or_string,
        "x-kubernetes-list-type": _list_type,
        "$ref": lambda *_: (),  # no CRD may have one, and the library would fetch it
    },
    type_checker=_TYPE_CHECKER,
)
