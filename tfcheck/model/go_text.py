"""Go's quoted strings, as error messages and logs print them."""

import re

from tfcheck.model.regex import regex

GO_STRING = r'(?:[^"\\]|\\.)*+'
"""The inside of a quoted string."""

_ESCAPE = regex(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_SINGLE = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}


def go_unquote(inside: str) -> str:
    def resolve(found: re.Match[str]) -> str:
        return chr(int(found[1][1:], 16)) if len(found[1]) > 1 else _SINGLE.get(found[1], found[1])

    return _ESCAPE.sub(resolve, inside) if "\\" in inside else inside
