"""A quick reader for the plain block style that kubectl prints. It gives up on anything else, and never guesses.

libyaml is quick too, but handing its events to Python costs three times what this does.
"""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from tfcheck.model.values import Json, text
from tfcheck.sources import limits

_PLAIN = r"""(?:[^\s\-?:,\[\]{}#&*!|>'"%@`]|-\S)(?:[^\s:]|:\S| (?=[^\s#]))*+"""
_LINE = re.compile(r"( *)(- )?(?:([A-Za-z0-9_][\w./-]{0,500}):(?: |$))?(.*)")
_ONE_LINE = re.compile(rf"""({_PLAIN})|"([^"\\]*)"|'([^']*)'""")
_SCALAR_START = re.compile(rf"""["'|>]|{_PLAIN}$""")
_UNUSUAL = re.compile(r"[\x00-\t\x0b-\x1f\x7f-\xa0\u2028\u2029\ud800-\uffff]")

_Line: TypeAlias = tuple[int, bool, str | None, Any]
"""Indent, whether it has a dash, key, value."""
_NESTED, _LONG = object(), object()


class NotPlainError(Exception):
    pass


def load_blocks(document: str, scalar: Callable[[str], Json], load_fully: Callable[[str], Json]) -> Json:
    """`scalar` reads an unquoted word, and `load_fully` any YAML: it is given each value that spans lines."""
    if _UNUSUAL.search(document):
        raise NotPlainError
    lines = document.split("\n")
    understood = {line: _understand(line, scalar) for line in set(lines)}
    rows = [understood[line] for line in lines] + [(-1, False, None, None)]
    root: dict[str, Json] = {}
    top: Any = root
    column, number, opener = 0, 0, None
    stack: list[tuple[Any, int]] = []
    while (row := rows[number]) is None or row[0] >= 0:
        number += 1
        if row is None:
            continue
        indent, dash, key, value = row
        if opener is not None and (indent > column or (dash and indent == column)):
            stack.append((top, column))
            top[opener] = [] if dash else {}
            top, column = top[opener], indent
            if len(stack) >= limits.NESTING - 2:
                raise NotPlainError
        while stack and (column > indent or (column == indent and not dash and type(top) is list)):
            top, column = stack.pop()
        if column != indent or dash != (type(top) is list) or not (dash or key is not None):
            raise NotPlainError
        if dash and key is not None:
            stack.append((top, column))
            top.append({})
            top, column = top[-1], indent + 2
        opener = key if value is _NESTED else None
        if value is not _NESTED and (value is _LONG or (after := rows[number]) is None or after[0] > column):
            end = number
            while (after := rows[end]) is None or after[0] > column:
                end += 1
            if value is _LONG or any(rows[number:end]):
                value = _long_value(lines, number - 1, end, column, load_fully)
            number = end
        value = None if value is _NESTED else value() if type(value) is type else value
        if key is not None:
            top[key] = value
        elif row[3] is _NESTED:
            raise NotPlainError
        else:
            top.append(value)
    return root or None


def _understand(line: str, scalar: Callable[[str], Json]) -> _Line | None:
    parts = _LINE.fullmatch(line)
    if parts is None or not line.strip():
        return None
    spaces, dash, key, rest = parts.groups()
    if simple := _ONE_LINE.fullmatch(rest):
        value = scalar(rest) if simple[1] else rest[1:-1]
    else:
        value = {"": _NESTED, "{}": dict, "[]": list}.get(rest, _LONG)
    return len(spaces), bool(dash), key and text(scalar(key)), value


def _long_value(lines: list[str], first: int, end: int, column: int, load_fully: Callable[[str], Json]) -> Json:
    parts = _LINE.fullmatch(lines[first])
    if parts is None or not _SCALAR_START.match(parts[4]):
        raise NotPlainError
    following = [line[column:] for line in lines[first + 1 : end]]
    ending = "\n" if end < len(lines) else ""
    return load_fully("\n".join([f"value: {parts[4]}", *following]) + ending)["value"]
