"""Which resources a command line means, as kubectl reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from tfcheck.model.errors import TfcheckError
from tfcheck.sources.cluster.discovery import Kind, Kinds

_PROVIDERS = ("provider", "providers", "providerrevision", "providerrevisions")
_CONFIGS = ("providerconfig", "providerconfigs", "clusterproviderconfig", "clusterproviderconfigs")
_CATEGORIES = ("managed", "composite", "claim")


class Selection(NamedTuple):
    named: list[tuple[Kind, str]]
    kinds: list[Kind]
    """All the resources of these."""
    providers: list[str]
    configs: list[str]


def selection(targets: Sequence[str], kinds: Kinds) -> Selection:
    """`KIND/NAME...`, `KIND[,KIND...] [NAME...]`, or a provider or ProviderConfig for all that it serves."""
    chosen = Selection([], [], [], [])
    for spelling, name in _pairs(targets):
        word = spelling.lower().partition(".")[0]
        if word in (*_PROVIDERS, *_CONFIGS) and not kinds.has(spelling):
            if not name:
                raise TfcheckError(f"name the {word}, as in {word}/NAME")
            (chosen.providers if word in _PROVIDERS else chosen.configs).append(name)
        elif word in _CATEGORIES and not name:
            chosen.kinds.extend(kind for kind in kinds.checked if word in kind.categories)
        elif name:
            chosen.named.append((kinds.resolve(spelling), name))
        else:
            chosen.kinds.append(kinds.resolve(spelling))
    return chosen


def _pairs(targets: Sequence[str]) -> list[tuple[str, str]]:
    if targets and not any("/" in target for target in targets):
        return [(spelling, name) for spelling in targets[0].split(",") for name in targets[1:] or [""]]
    pairs = [target.partition("/")[::2] for target in targets]
    if malformed := [target for target, pair in zip(targets, pairs, strict=True) if not all(pair)]:
        raise TfcheckError(f"{malformed[0]} is not of the form KIND[.GROUP]/NAME")
    return pairs
