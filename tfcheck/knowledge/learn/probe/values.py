"""Synthetic values, and the objects built from them."""

import re
from typing import Any

import msgpack

from tfcheck.plugin.schema import Block, CtyType, Path

TextPair = tuple[str, str]
PLAIN: TextPair = ("tfa", "tfb")
JSON_OBJECT: TextPair = ('{"tfa":"1"}', '{"tfa":"2"}')
JSON_ARRAY: TextPair = ('[{"name":"tfa"}]', '[{"name":"tfb"}]')
ARN: TextPair = ("arn:aws:iam::111111111111:role/tfa", "arn:aws:iam::111111111111:role/tfb")
DIGITS: TextPair = ("1", "2")
DURATION: TextPair = ("1h", "2h")
TIMESTAMP: TextPair = ("2091-01-01T00:00:00Z", "2092-01-01T00:00:00Z")  # ahead, so that nothing has expired
CIDR: TextPair = ("10.1.0.0/16", "10.2.0.0/16")
PEM: TextPair = ("-----BEGIN KEY-----\ntfa\n-----END KEY-----", "-----BEGIN KEY-----\ntfb\n-----END KEY-----")
FALLBACKS = (PLAIN, JSON_OBJECT, ARN, DIGITS, JSON_ARRAY)
BY_NAME = (
    (re.compile(r"(^|_)arns?$"), ARN),
    (re.compile(r"container_definitions$"), JSON_ARRAY),
    (re.compile(r"(^|_)(json|policy|document)$"), JSON_OBJECT),
    (re.compile(r"rfc3339|timestamp$|_date$"), TIMESTAMP),
    (re.compile(r"duration$"), DURATION),
    (re.compile(r"cidr"), CIDR),
    (re.compile(r"_pem$"), PEM),
)


def sample(cty_type: CtyType, text: str, second: bool = False) -> Any:
    """A value of the type whose strings are `text`; `second` picks the other number and bool."""
    match cty_type:
        case "string":
            return text
        case "number":
            return 2 if second else 1
        case "bool":
            return second
        case ["list" | "set", element]:
            return [sample(element, text, second)]
        case ["map", element]:
            return {"k": sample(element, text, second)}
        case ["object", members, *_]:
            return {name: sample(member, text, second) for name, member in members.items()}
    return None


def is_known(value: Any) -> bool:
    if isinstance(value, msgpack.ExtType):
        return False
    if isinstance(value, dict):
        return all(map(is_known, value.values()))
    return not isinstance(value, list) or all(map(is_known, value))


def dig(block: Block, element: Any, path: Path) -> Any:
    """The value at `path`, going through blocks that occur exactly once; otherwise None."""
    if not isinstance(element, dict):
        return None
    value = element.get(path[0])
    if len(path) == 1:
        return value
    child = block.blocks[path[0]]
    if child.nesting == "map":
        value = value.get("k") if isinstance(value, dict) else None
    elif child.nesting != "single":
        value = value[0] if isinstance(value, list) and len(value) == 1 else None
    return dig(child, value, path[1:])
