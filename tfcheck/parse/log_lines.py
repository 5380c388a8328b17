"""Split one line of a provider's log into its time, message and fields."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.regex import regex
from tfcheck.model.values import Json, JsonMap, instant, mapping, text
from tfcheck.parse.records import Line

TERRAFORM_LOG = '{"@level":'
"""How a line of Terraform's JSON output starts. An error may quote many."""

_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?|\d\.\d{5,}e\+09|1\d{9}(?:\.\d+)?"
_CONSOLE = regex(rf"(?:({_TIME})\s*|(?<![^\s\]]))(?:DEBUG|INFO|WARN|ERROR|DPANIC|LEVEL\(-\d\)|debug\t|info\t|error\t)")
_PREFIX_TIME = regex(_TIME)
_STRING_FIELD = regex(rf'"([\w-]+)":\s*"({GO_STRING})(?:"|\\?$)')
_NEXT_RECORD = regex(rf'(?:{_TIME})\t[A-Z]+\t|\{{"level":|\Z')
"""No JSON string can hold a tab or a quote unescaped."""
_LONGEST_PREFIX = 400
_OWN_FIELDS = frozenset({"gvk", "controller", "workspace", "trackerUID", "request", "object"})
_OWN_OPENING = regex(r'\t\{(?=")|\s\{(?="(?:type|controller|uid|workspace|trackerUID)": ")')
_END_LINES = 10
_WRAPPINGS = 3
_JSON_TIME = regex(r'[^{]{0,400}+\{"level": ?"\w+", ?"ts": ?"?([\w:.+-]++)"?, ?(?="logger"|"msg")')
_LAST_FIELD = 60
"""Enough characters for the last field, if that is the time of the next poll."""
_DECODER = json.JSONDecoder(strict=False)


class LogLine(NamedTuple):
    time: float | None
    message: str
    """In console form it begins with the logger's name."""
    fields: JsonMap
    tail: str = ""
    """What follows the record on its line."""


def is_log_record(document: JsonMap) -> bool:
    return "msg" in document or ("level" in document and "message" in document)


def is_own_record(document: JsonMap) -> bool:
    """A provider's line as fields, and not a log store's wrapping around one."""
    return ("msg" in document or "message" in document) and not _OWN_FIELDS.isdisjoint(document)


def is_newest_first(lines: Sequence[Line]) -> bool:
    ends = (lines[:_END_LINES], lines[: -_END_LINES - 1 : -1])
    first, last = (next(filter(None, (_time_of(line.text) for line in end)), 0) for end in ends)
    return first > last > 0


def in_time_order(lines: Sequence[Line]) -> list[Line]:
    """Many lines share a second, so they keep their order, or its reverse. One with no time follows its neighbour."""
    time, timed = 0.0, []
    for line in reversed(lines) if is_newest_first(lines) else lines:
        time = _time_of(line.text) or time
        timed.append((time, line))
    return [line for _, line in sorted(timed, key=lambda each: each[0])]


def _time_of(line: str) -> float | None:
    time = split_time(line)[0]
    return time or ((parsed := parse_line(line)) and parsed.time)


def split_time(line: str) -> tuple[float | None, str]:
    """The time of a line in a provider's console or JSON form, and what is left without its times. Else nothing."""
    before, _, rest = line.partition("\tDEBUG\t")
    time = None
    if rest and "{" not in before:
        time = _stamp(before[before.rfind(" ") + 1 :])
    elif start := _JSON_TIME.match(line):
        time, rest = _stamp(start[1]), line[start.end() :]
    if time is None:
        return None, ""
    next_poll = rest.find('"requeue-after":', -_LAST_FIELD)
    return time, rest[:next_poll] if next_poll > 0 and "," not in rest[next_poll:] else rest


@lru_cache(maxsize=1024)
def _stamp(spelling: str) -> float | None:
    return _time(spelling) if _PREFIX_TIME.fullmatch(spelling) else None


def parse_line(line: str, wrappings: int = 0) -> LogLine | None:
    if "\xa0" in line and " " not in line:  # what a browser makes of spaces
        line = line.replace("\xa0", " ")
    brace = line.find('{"')
    head = line if brace < 0 else line[:brace]
    console = _CONSOLE.search(head, 0, _LONGEST_PREFIX)
    if console:
        if brace >= 0 and (own := _OWN_OPENING.search(line, max(brace - 1, 0))):  # the message may hold JSON too
            brace = own.end() - 1
            head = line[:brace]
        fields, tail = ({}, "") if brace < 0 else _fields(line[brace:])
        if console[1] or fields:
            return LogLine(_time(console[1]), head[console.end() :].strip(), fields, tail)
    if brace < 0 or brace > _LONGEST_PREFIX:
        return None
    fields, tail = _fields(line[brace:])
    stamp = _PREFIX_TIME.search(head)
    if not is_own_record(fields) and wrappings < _WRAPPINGS and (inner := _unwrapped(fields, wrappings + 1)):
        return inner._replace(tail=inner.tail + tail)
    if not is_log_record(fields) and not is_own_record(fields):
        # A paste that kept the message and its fields, but not the start of the line.
        is_ours = not fields.keys().isdisjoint(("gvk", "controller", "workspace", "instanceDiff"))
        return LogLine(_time(stamp and stamp[0]), head.strip(), fields, tail) if is_ours else None
    time = fields.get("ts") or fields.get("time") or fields.get("timestamp") or (stamp and stamp[0])
    return LogLine(_time(time), text(fields.get("msg") or fields.get("message")), fields, tail)


def _unwrapped(record: JsonMap, wrappings: int) -> LogLine | None:
    """The line inside a container runtime's or a log shipper's own record."""
    if not _OWN_FIELDS.isdisjoint(record) or "apiVersion" in record:
        return None
    for value in record.values():
        inner = json.dumps(value) if is_own_record(mapping(value)) else text(value)
        if '{"' in inner and (parsed := parse_line(inner.strip(), wrappings)):
            return parsed
    return None


def _fields(content: str) -> tuple[JsonMap, str]:
    """The fields, and the text after them."""
    try:
        fields, end = _DECODER.raw_decode(content)
    except (ValueError, RecursionError):
        # The record was cut. Its leading string fields still say which resource it is about.
        end = next(_NEXT_RECORD.finditer(content, 1)).start()
        fields = {name: go_unquote(value) for name, value in reversed(_STRING_FIELD.findall(content, 0, end))}
    return mapping(fields), content[end:]


def _time(value: Json) -> float | None:
    if isinstance(value, str) and ":" in value:
        return instant(value)
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        return instant(value)
    return seconds if 0 < seconds < 1e10 else None
