"""Error texts that have a known meaning, from data/errors.toml."""

import re
import tomllib
from functools import cache

from tfcheck.knowledge import DATA
from tfcheck.model.facts import ErrorPattern


@cache
def error_patterns() -> tuple[ErrorPattern, ...]:
    entries = tomllib.loads((DATA / "errors.toml").read_text(encoding="utf-8"))["pattern"]
    return tuple(ErrorPattern(**entry) for entry in entries)


def match_error(message: str, phase: str) -> tuple[ErrorPattern | None, dict[str, str]]:
    """The first pattern that fits, with what its regex captured."""
    lowered = message.lower()
    mentions = lowered.__contains__
    for pattern in error_patterns():
        if (
            any(map(mentions, pattern.contains))
            and (not pattern.also or any(map(mentions, pattern.also)))
            and not any(map(mentions, pattern.unless))
            and (not pattern.phases or phase in pattern.phases)
        ):
            found = re.search(pattern.regex, message)
            if found:
                return pattern, {name: value for name, value in found.groupdict().items() if value is not None}
    return None, {}
