"""The parts of a hidden value that an error may quote alone."""

from tfcheck.knowledge.documents import parse_document
from tfcheck.model.regex import regex
from tfcheck.redact.names import looks_like_name
from tfcheck.redact.public import gather

LONG = 20
"""So many characters of a secret are in no message by chance, even if they are words."""

_LONGEST_PASSWORD = 128
_PLACEHOLDER = regex(r"<sealed:[\w~-]+>")
_ITEM = regex(r"[^,]{8,}")
"""A program that takes a secret for a list quotes one item."""
_PIECE = regex(r"""[^\s,;:@/?#&'"`\\]{6,}""")
"""A parser of URLs, SQL or commands quotes a secret up to the first character that means something to it."""


def quoted_parts(secret: str) -> set[str]:
    """The strings, items and pieces of a secret, but for those that pass for names."""
    rest = _PLACEHOLDER.sub(",", secret)
    items = strings_inside(secret) if secret[0] in "{[" else _ITEM.findall(rest)
    pieces = _PIECE.findall(rest) if len(rest) <= _LONGEST_PASSWORD else ()
    found = {each for each in items if len(each) >= LONG or not looks_like_name(each)}
    return found.union(each for each in pieces if not looks_like_name(each)) - {secret}


def strings_inside(value: str) -> set[str]:
    """The strings of a JSON document."""
    found: set[str] = set()
    gather([parse_document(value)], found)
    return found
