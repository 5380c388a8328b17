"""The second check, at the exit: scrub every string of a finished value."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from tfcheck.redact.vault import Vault

T = TypeVar("T")

_VOCABULARY = frozenset({"code", "confidence", "risk", "action", "basis", "check", "symptom_of"})
"""Fields that hold tfcheck's own fixed words, which scripts match on."""


def scrubbed(value: T, vault: Vault) -> T:
    result: T = _scrubbed(value, vault)
    return result


def _scrubbed(value: Any, vault: Vault) -> Any:
    kind = type(value)
    if kind is str:
        return vault.scrub(value)
    if not value:
        return value
    if kind in (tuple, list):
        return kind([_scrubbed(item, vault) for item in value])
    if kind is dict:
        return {_scrubbed(key, vault): _scrubbed(item, vault) for key, item in value.items()}
    if isinstance(value, tuple):
        members = zip(kind._fields, value, strict=True)
        return kind._make([item if name in _VOCABULARY else _scrubbed(item, vault) for name, item in members])
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: _scrubbed(getattr(value, f.name), vault) for f in fields(value) if f.init})
    return value
