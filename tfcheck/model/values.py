"""JSON values as evidence holds them, and safe ways to look into ones of the wrong shape."""

import json
import re
import time
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, TypeAlias

from tfcheck.model.regex import regex

Json: TypeAlias = Any
JsonMap: TypeAlias = dict[str, Any]

PLACEHOLDER_PREFIX = "<sealed:"
SECRET_PLACEHOLDER = regex(r"<sealed:[0-9a-f]{16}>")
"""What stands in for a secret. Equal secrets get equal placeholders, so "it differs" stays decidable."""

_as_json = json.JSONEncoder(ensure_ascii=False).encode


def mapping(value: Json) -> JsonMap:
    return value if isinstance(value, dict) else {}


def sequence(value: Json) -> list[Json]:
    """A list as it is; anything else as a list of one, since singleton lists and objects are interchangeable."""
    if isinstance(value, list):
        return value
    return [] if value is None or value == "" else [value]


def mappings(value: Json) -> list[JsonMap]:
    if isinstance(value, list):
        return [item for item in value if isinstance(item, dict)]
    return [value] if isinstance(value, dict) else []


def text(value: Json) -> str:
    """A scalar as Terraform would convert it to a string; empty for anything else."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        return str(int(value)) if abs(value) < 2**53 else exact_number(repr(value)) or ""
    return str(value) if isinstance(value, (int, float)) else ""


def exact_number(spelling: str) -> str | None:
    """One spelling for each number, with no digit rounded away. None if the text is no number."""
    from decimal import Decimal

    try:
        number = Decimal(spelling)
    except ArithmeticError:
        return None
    if not number.is_finite() or abs(number.adjusted()) > 400:
        return None
    digits = f"{number:f}" if number else "0"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def integer(value: Json, default: int = 0) -> int:
    if type(value) is int and 0 <= value < 10**19:
        return value
    digits = text(value)
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 20 else default


def is_unset(value: Json) -> bool:
    """Whether it is null or empty. Unlike with `not value`, false and 0 count as set."""
    return not value and not isinstance(value, (int, float))


def is_redacted(value: Json) -> bool:
    """Whether the value is a secret's placeholder or holds one."""
    return PLACEHOLDER_PREFIX in (value if isinstance(value, str) else json.dumps(value))


def is_free_text(value: str) -> bool:
    """Whether it is prose, a script or a document, as opposed to one word such as a name, an id or a choice."""
    return value.startswith(("{", "[")) or len(value.split(maxsplit=1)) > 1


def show(value: Json) -> str:
    """A value for people. Never shortened here: a secret must be whole when it is scrubbed."""
    if value is None:
        return "unset"
    if isinstance(value, str) and SECRET_PLACEHOLDER.fullmatch(value):
        return value
    return _as_json(value)


def instant(value: Json) -> float | None:
    """Seconds since the epoch for an RFC 3339 time."""
    try:
        moment = datetime.fromisoformat(value)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    except (TypeError, ValueError, OverflowError):
        return None


def show_instant(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def show_duration(seconds: float) -> str:
    whole = round(seconds)
    for size, unit, part_size, part_unit in ((86400, "d", 3600, "h"), (3600, "h", 60, "m"), (60, "m", 1, "s")):
        if whole >= size:
            part = whole % size // part_size
            return f"{whole // size}{unit}" + (f"{part}{part_unit}" if part else "")
    return f"{whole}s"


_UNIT_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400, "y": 365 * 86400}
_DURATION_PART = regex(r"([0-9]{1,12}(?:\.[0-9]+)?)(ms|[smhdy])")


def duration(spelling: str) -> float | None:
    """Seconds for Go's and kubectl's spelling, such as `1h30m`."""
    parts = _DURATION_PART.findall(spelling)
    if not parts or "".join(amount + unit for amount, unit in parts) != spelling:
        return None
    return sum(float(amount) * _UNIT_SECONDS[unit] for amount, unit in parts)


@lru_cache(maxsize=1024)
def version_key(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"[0-9]{1,9}", version)[:3])
