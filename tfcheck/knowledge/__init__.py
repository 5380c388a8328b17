"""Provider knowledge: the data under data/, and the code that loads and validates it."""

import tomllib
from functools import cache
from pathlib import Path

from tfcheck.model.values import JsonMap

DATA = Path(__file__).parent / "data"


@cache
def table(name: str) -> JsonMap:
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
