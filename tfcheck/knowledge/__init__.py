"""Provider knowledge: the data under data/, and the code that loads and validates it."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
