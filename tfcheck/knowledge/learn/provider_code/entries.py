"""What the SDK's and the Framework's schemas have in common."""

from collections.abc import Iterator

from tfcheck.knowledge.learn.go.values import Composite, Value, is_plain
from tfcheck.model.values import JsonMap

Entries = Iterator[tuple[str, JsonMap]]
"""Each with its dotted path."""

DEEPEST = 6
"""Levels of nested blocks. Some schemas refer to themselves."""

_FLAGS = {"Required": "r", "Optional": "o", "Computed": "c", "Sensitive": "s", "WriteOnly": "w"}


def fields_of(schemas: Value, escaped: bool) -> Iterator[tuple[str, Composite, bool]]:
    """The name and the schema of each resolved field, and whether code that was not followed may have changed it."""
    for name, schema in schemas.items.items() if isinstance(schemas, Composite) else ():
        if isinstance(name, str) and isinstance(schema, Composite):
            yield name, schema, escaped or schemas.escaped or schema.escaped


def flags_of(schema: Composite) -> str:
    return "".join(letter for name, letter in _FLAGS.items() if schema.get(name) is True)


def set_default(entry: JsonMap, default: Value, may_have_another: bool) -> None:
    if not is_plain(default) or (default is None and may_have_another):
        entry["unsure"] = True
    elif default is not None:
        entry["default"] = default
