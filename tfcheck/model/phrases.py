"""Small pieces of English."""

from collections.abc import Iterable, Sized


def listed(words: Iterable[str], most: int = 4) -> str:
    unique = list(dict.fromkeys(words))
    if len(unique) > most:
        return f"{', '.join(unique[: most - 1])} and {len(unique) - most + 1:,} more"
    return " and ".join(filter(None, (", ".join(unique[:-1]), *unique[-1:])))


def agree(items: Sized, singular: str, plural: str) -> str:
    return singular if len(items) == 1 else plural
