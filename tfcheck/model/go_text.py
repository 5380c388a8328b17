"""Go's quoted strings and Terraform's flat keys, as error messages and logs print them."""

import re

from tfcheck.model.facts import UNKNOWN, Attribute
from tfcheck.model.paths import AttrPath, Key, snake
from tfcheck.model.regex import regex

GO_STRING = r'(?:[^"\\]|\\.)*+'
"""The inside of a quoted string."""

_ESCAPE = regex(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_SINGLE = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}
_LARGEST_INDEX = 200


def go_unquote(inside: str) -> str:
    def resolve(found: re.Match[str]) -> str:
        return chr(int(found[1][1:], 16)) if len(found[1]) > 1 else _SINGLE.get(found[1], found[1])

    return _ESCAPE.sub(resolve, inside) if "\\" in inside else inside


def flat_key_path(key: str, root: Attribute) -> AttrPath:
    """`a.0.b` is a list item, `s.1234567.b` a set member under its hash, `a.#` a size, and a map key may have dots."""
    path: list[str | int] = []
    attribute, parts = root, key.split(".")
    for position, part in enumerate(parts):
        is_map = attribute.kind == "map" or (attribute is UNKNOWN and str(path[-1:]).endswith(("tags']", "labels']")))
        if part in ("#", "%") and position == len(parts) - 1:
            break
        if path and is_map:
            return (*path, Key(".".join(parts[position:])))
        if re.fullmatch(r"~?-?[0-9]{1,20}", part):
            holds_blocks = attribute.kind != "set" and position < len(parts) - 1
            if holds_blocks and part.isdigit() and int(part) <= _LARGEST_INDEX:
                path.append(int(part))
        else:
            attribute = attribute.member(part)
            path.append(attribute.name or snake(part))
    return tuple(path) if path and type(path[0]) is str else (key,)
