"""Error texts that have a known meaning, from data/defects.toml and data/errors.toml."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct, convert

from tfcheck.errors.steps import GROUPS, Step
from tfcheck.knowledge import table
from tfcheck.model.regex import regex

_NAMES = regex(r"\barn:aws\S+|(?<=://)([^\s/]+)/\S+|/subscriptions/\S+|\bprojects/\S+")
"""ARNs and paths, whose words the user chose. The group keeps a URL's host."""


class ErrorPattern(Struct, frozen=True, forbid_unknown_fields=True):
    """A recognised error text. The header of errors.toml describes the fields."""

    code: str
    name: str
    meaning: str
    advice: str = ""
    restart: str = ""
    source: str = ""
    steps: Sequence[str] = ()
    contains: Sequence[str] = ()
    regex: str = ""
    status: Sequence[int] = ()
    api_codes: tuple[str, ...] = ()
    also: Sequence[str] = ()
    unless: Sequence[str] = ()
    likely: bool = False
    example: str = ""
    near_miss: str = ""


class Defect(ErrorPattern, frozen=True):
    """A known fault of a provider, of upjet or of the runtime. Its `source` is a link, and its `advice` a way round."""

    versions: str = ""


@cache
def error_patterns() -> tuple[ErrorPattern, ...]:
    defects = convert(table("defects")["defect"], list[Defect])
    named = [{"name": name, **entry} for name, entry in table("errors")["pattern"].items()]
    return (*defects, *convert(named, list[ErrorPattern]))


@cache
def composite_patterns() -> tuple[ErrorPattern, ...]:
    return tuple(convert(table("composite_errors")["pattern"], list[ErrorPattern]))


@cache
def patterns_for(step: Step) -> tuple[ErrorPattern, ...]:
    names = {step, *(name for name, members in GROUPS.items() if step in members)}
    return tuple(pattern for pattern in error_patterns() if names.intersection(pattern.steps))


@cache
def pattern_named(name: str) -> ErrorPattern:
    return next(pattern for pattern in error_patterns() if pattern.name == name)


def login_arguments() -> list[str]:
    """Names that are a provider block's far more often than a resource's."""
    names: list[str] = table("errors")["login_arguments"]
    return names


def match_error(
    patterns: Sequence[ErrorPattern], text: str, status: int | None = None, api_code: str = ""
) -> tuple[ErrorPattern | None, dict[str, str]]:
    """The first pattern that fits, with what its regex captured."""
    mentions = _NAMES.sub(r"\1", text).lower().__contains__
    for pattern in patterns:
        is_coded = status in pattern.status or api_code.lower().startswith(pattern.api_codes)
        if not (is_coded or (any(map(mentions, pattern.contains)) if pattern.contains else not pattern.status)):
            continue
        if any(map(mentions, pattern.unless)) or (pattern.also and not any(map(mentions, pattern.also))):
            continue
        if is_coded:
            return pattern, {}
        if found := re.search(pattern.regex, text):
            return pattern, {name: value for name, value in found.groupdict().items() if value is not None}
    return None, {}
