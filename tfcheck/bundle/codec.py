"""Write and read a bundle by the table of its keys."""

import types
import typing
from enum import Enum
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from tfcheck.bundle.format1 import KEYS, MARKER, VERSION
from tfcheck.model.errors import UnreadableError
from tfcheck.model.evidence import Evidence, Inputs, RawInput
from tfcheck.model.values import Json, JsonMap

_hints = cache(typing.get_type_hints)


def to_bundle(evidence: Evidence) -> JsonMap:
    return {MARKER: VERSION, **_written_record(evidence, Inputs)}


def from_bundle(document: JsonMap) -> RawInput:
    """A bundle is a file like any other, so what it holds goes through redaction again."""
    if document[MARKER] != VERSION:
        raise UnreadableError(f"this bundle's format is not version {VERSION}; a newer tfcheck may read it")
    try:
        return RawInput(**_read_fields(document, Inputs))
    except (TypeError, ValueError):
        raise UnreadableError("a damaged bundle: a member is missing or has the wrong type") from None


def _written(value: Any) -> Json:
    if type(value) in KEYS:
        return _written_record(value, type(value))
    if isinstance(value, list | tuple):
        return [_written(item) for item in value]
    if isinstance(value, dict):
        return {key: _written(item) for key, item in value.items()}
    return value.value if isinstance(value, Enum) else value


def _written_record(record: Any, kind: type) -> JsonMap:
    written = {}
    for key in KEYS[kind]:
        value = getattr(record, key.field)
        if not key.optional or value != defaults(kind)[key.field]:
            written[key.name] = _written(value)
    return written


@cache
def defaults(kind: Any) -> dict[str, Any]:
    """By field. A field that must be given is absent."""
    if not issubclass(kind, Struct):
        return dict(kind._field_defaults)
    optional = (each for each in fields(kind) if not each.required)
    return {each.name: each.default_factory() if each.default is NODEFAULT else each.default for each in optional}


def _read_fields(document: JsonMap, kind: type) -> dict[str, Any]:
    """A key that is left out takes its field's default, and one from a later release is passed over."""
    hints = _hints(kind)
    return {key.field: _read(document[key.name], hints[key.field]) for key in KEYS[kind] if key.name in document}


def _read(value: Json, hint: Any) -> Any:
    """Raises TypeError or ValueError unless the value has the hinted type."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint is Any or type(value) is hint or (hint is float and type(value) is int):
        return value
    if origin in (types.UnionType, typing.Union):
        return None if value is None and type(None) in arguments else _read(value, arguments[0])
    if origin is typing.Literal and value in arguments:
        return value
    if origin in (list, tuple) and isinstance(value, list):
        return origin(_read(item, arguments[0]) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: _read(item, arguments[1]) for key, item in value.items()}
    if hint in KEYS and isinstance(value, dict):
        return hint(**_read_fields(value, hint))
    if origin is None and issubclass(hint, Enum):
        return hint(value)
    raise TypeError(hint)
