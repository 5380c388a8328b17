"""Error texts that have a known meaning, from data/errors.toml."""

import re
from functools import cache

from tfcheck.knowledge import table
from tfcheck.model.facts import ErrorPattern


@cache
def error_patterns() -> tuple[ErrorPattern, ...]:
    return tuple(ErrorPattern(**entry) for entry in table("errors")["pattern"])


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
