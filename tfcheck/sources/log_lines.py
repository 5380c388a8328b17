"""Split one line of a provider's log into its time, message and fields."""

import json
import re
from functools import lru_cache
from typing import NamedTuple

from tfcheck.model.go_text import GO_STRING, go_unquote
from tfcheck.model.values import Json, JsonMap, instant, mapping, text

_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?|\d\.\d{5,}e\+09|1\d{9}(?:\.\d+)?"
_CONSOLE = re.compile(
    rf"(?:({_TIME})\s*|(?<![^\s\]]))(?:DEBUG|INFO|WARN|ERROR|DPANIC|LEVEL\(-\d\)|debug\t|info\t|error\t)"
)
_PREFIX_TIME = re.compile(_TIME)
_STRING_FIELD = re.compile(rf'"([\w-]+)":\s*"({GO_STRING})(?:"|\\?$)')
_LONGEST_PREFIX = 400
_NEXT_POLL = '"requeue-after": "'
_NEXT_POLL_LENGTH = len(_NEXT_POLL + '2006-01-02T15:04:05Z"}')
_DECODER = json.JSONDecoder(strict=False)


class LogLine(NamedTuple):
    time: float | None
    message: str
    """In console form it begins with the logger's name."""
    fields: JsonMap


def is_log_record(document: JsonMap) -> bool:
    return "msg" in document or ("level" in document and "message" in document) or {"log", "stream"} <= document.keys()


def split_time(line: str) -> tuple[float | None, str]:
    """The time of a debug line as the provider wrote it, and what is left without its times. Else nothing."""
    before, _, rest = line.partition("\tDEBUG\t")
    time = _stamp(before[before.rfind(" ") + 1 :]) if rest else None
    if time is None or "{" in before:
        return None, ""
    return time, rest[:-_NEXT_POLL_LENGTH] if rest.startswith(_NEXT_POLL, -_NEXT_POLL_LENGTH) else rest


@lru_cache(maxsize=1024)
def _stamp(spelling: str) -> float | None:
    return _time(spelling) if _PREFIX_TIME.fullmatch(spelling) else None


def parse_line(line: str) -> LogLine | None:
    brace = line.find('{"')
    head = line if brace < 0 else line[:brace]
    console = _CONSOLE.search(head, 0, _LONGEST_PREFIX)
    if console:
        fields = {} if brace < 0 else _fields(line[brace:])
        if console[1] or fields:
            return LogLine(_time(console[1]), head[console.end() :].strip(), fields)
    if brace < 0 or brace > _LONGEST_PREFIX:
        return None
    fields = _fields(line[brace:])
    stamp = _PREFIX_TIME.search(head)
    if not is_log_record(fields):
        # A paste that kept the message and its fields, but not the start of the line.
        is_ours = "gvk" in fields or "controller" in fields or "workspace" in fields
        return LogLine(_time(stamp and stamp[0]), head.strip(), fields) if is_ours else None
    if "log" in fields and "msg" not in fields:  # a container runtime's own wrapping
        return parse_line(text(fields["log"]).strip())
    time = fields.get("ts") or fields.get("time") or fields.get("timestamp") or (stamp and stamp[0])
    return LogLine(_time(time), text(fields.get("msg") or fields.get("message")), fields)


def _fields(content: str) -> JsonMap:
    try:
        return mapping(_DECODER.raw_decode(content)[0])
    except (ValueError, RecursionError):
        # The line was cut. Its leading string fields still say which resource it is about.
        return {name: go_unquote(value) for name, value in reversed(_STRING_FIELD.findall(content))}


def _time(value: Json) -> float | None:
    if isinstance(value, str) and ":" in value:
        return instant(value)
    try:
        seconds = float(value)
    except (TypeError, ValueError, OverflowError):
        return instant(value)
    return seconds if 0 < seconds < 1e10 else None
