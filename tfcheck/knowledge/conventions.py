"""Equivalences that hold so widely that they are assumed wherever no fact speaks for an attribute."""

import tomllib
from functools import cache

from tfcheck.knowledge import DATA
from tfcheck.knowledge.equivalence import same_by
from tfcheck.model.paths import fold
from tfcheck.model.values import JsonMap


@cache
def conventions() -> list[JsonMap]:
    entries: list[JsonMap] = tomllib.loads((DATA / "conventions.toml").read_text(encoding="utf-8"))["convention"]
    return entries


def conventional_equivalence(name: str, wanted: str, actual: str, catalogued: bool) -> str | None:
    for entry in conventions():
        applies = fold(name).endswith(tuple(entry.get("names_ending", [""])))
        if applies and (entry.get("everywhere") or not catalogued) and same_by(wanted, actual, tuple(entry["same"])):
            return str(entry["same"][0])
    return None
