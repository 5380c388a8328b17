"""One module per finding code. Modules whose names start with an underscore are shared helpers."""

import importlib
import pkgutil
from functools import cache

from tfcheck.rules._rule import REGISTERED, Rule


@cache
def all_rules() -> dict[str, Rule]:
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            importlib.import_module(f"{__name__}.{module.name}")
    return dict(sorted(REGISTERED.items()))
