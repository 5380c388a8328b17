"""The bundle format: redacted evidence as one JSON document."""

import types
import typing
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from tfcheck.model.errors import UnreadableError
from tfcheck.model.evidence import RawInput
from tfcheck.model.values import Json, JsonMap

MARKER = "tfcheck_bundle"
VERSION = 1


def from_bundle(document: JsonMap) -> RawInput:
    """A bundle is a file like any other, so what it holds goes through redaction again."""
    if document[MARKER] != VERSION:
        raise UnreadableError(f"this bundle's format is not version {VERSION}; a newer tfcheck may read it")
    try:
        raw: RawInput = _decoded({**document, "terraform": document.get("verdicts", {})}, RawInput)
    except TypeError:
        raise UnreadableError("a damaged bundle: a member is missing or has the wrong type") from None
    return raw


@cache
def _members(record_type: type) -> dict[str, Any]:
    hints = typing.get_type_hints(record_type)
    return (
        {each.name: hints[each.name] for each in fields(record_type) if each.init}
        if is_dataclass(record_type)
        else hints
    )


def _is_record(kind: Any) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


def _decoded(value: Json, hint: Any) -> Any:
    """Raises TypeError unless the value has the hinted type. A member that is left out takes its default."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint is Any:
        return value
    if origin in (types.UnionType, typing.Union):
        return None if value is None and type(None) in arguments else _decoded(value, arguments[0])
    if origin is typing.Literal and value in arguments:
        return value
    if origin is list and isinstance(value, list):
        return [_decoded(item, arguments[0]) for item in value]
    if origin is dict and isinstance(value, dict):
        return {key: _decoded(item, arguments[1]) for key, item in value.items()}
    if origin is None and _is_record(hint) and isinstance(value, dict):
        return hint(**{name: _decoded(value[name], member) for name, member in _members(hint).items() if name in value})
    if type(value) is hint or (hint is float and type(value) is int):
        return value
    raise TypeError(hint)
