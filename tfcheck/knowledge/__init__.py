"""Provider knowledge: the data under data/, and the code that loads and validates it."""

from functools import cache
from pathlib import Path

from tfcheck.model.values import JsonMap

DATA = Path(__file__).parent / "data"


@cache
def table(name: str) -> JsonMap:
    """The content of a TOML file under data/. tomllib would add a fifth to the time of a check."""
    import rtoml  # the prober's sandbox imports this package with no site-packages

    return rtoml.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
