"""Find any of many values in a text, at a cost that does not grow with their number."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Callable
from urllib.parse import quote, quote_plus

from tfcheck.model.regex import regex
from tfcheck.redact import names

SHORTEST = 6
"""Shorter values are sealed where they stand, but not hunted in other text: they match by accident."""

_GRAM = 4
_STRIDE = SHORTEST - _GRAM + 1
_LONGEST_BY_ACCIDENT = 12
"""A name up to this long may be the mere beginning of another, as a region is of its zones."""
_SHORTEST_LINE = 20
_HEAD = 8
_LONGEST_CUT = 1024
_BEFORE_A_VALUE = regex(r"""[\s"':=]""")
_QUOTES = "\"'`"
_is_plain = re.compile(r"[\w.-]+", re.ASCII).fullmatch
_ends_with_escape = re.compile(r"(\\[nrt]|%[0-9A-F]{2})$").search


class Finder:
    def __init__(self, is_public: Callable[[str], bool], words_need_quotes: bool = False) -> None:
        self._is_public, self._words_need_quotes = is_public, words_need_quotes
        self._values: set[str] = set()
        self._unindexed: list[str] = []
        self._spellings: dict[str, str] = {}
        self._by_head: dict[str, str] = {}
        self._places: dict[str, set[tuple[int, int]]] = defaultdict(set)
        self._replaced: dict[str, str] = {}

    def add(self, value: str) -> None:
        if len(value) >= SHORTEST and value not in self._values:
            self._values.add(value)
            self._unindexed.append(value)

    def replace(self, text: str, mark: Callable[[str], str]) -> str:
        if len(text) < SHORTEST or not self._values:
            return text
        if self._unindexed:
            self._index()
        replaced = self._replaced.get(text)
        if replaced is None:
            spans = self._spans(text)
            replaced = self._replaced[text] = self._with_marks(text, spans, mark) if spans else text
        return replaced

    def replace_cut(self, text: str, mark: Callable[[str], str]) -> str:
        """Events and terminals cut a long message short, perhaps in the middle of a value."""
        kept = text.removesuffix("...").removesuffix("…")
        end = _BEFORE_A_VALUE.split(kept[-_LONGEST_CUT:])[-1]
        value = self._by_head.get(end[:_HEAD], "")
        return kept.removesuffix(end) + mark(value) if value and value.startswith(end) else text

    def _index(self) -> None:
        self._replaced.clear()
        while self._unindexed:
            value = self._unindexed.pop()
            if not names.looks_like_name(value):
                self._by_head[value[:_HEAD]] = value
            elif self._is_public(value):
                continue
            for spelling in _spellings(value):
                self._spellings[spelling] = value
                for offset in range(_STRIDE):
                    self._places[spelling[offset : offset + _GRAM]].add((offset, len(spelling)))

    def _spans(self, text: str) -> list[tuple[int, int]]:
        # Wherever a value starts, one of its first few grams lies on a multiple of the stride.
        places, spellings = self._places, self._spellings
        return [
            (start, start + length)
            for probe in range(0, len(text) - _GRAM + 1, _STRIDE)
            if (candidates := places.get(text[probe : probe + _GRAM]))
            for offset, length in candidates
            if (start := probe - offset) >= 0 and start + length <= len(text)
            if text[start : start + length] in spellings and not self._is_accident(text, start, start + length)
        ]

    def _is_accident(self, text: str, start: int, end: int) -> bool:
        found, before, after = text[start:end], text[max(0, start - 3) : start], text[end : end + 1]
        if self._words_need_quotes and names.is_word(found):
            return not (before and before[-1] in _QUOTES and after in _QUOTES + "\\")
        runs_on = after.isalnum() or (before[-1:].isalnum() and not _ends_with_escape(before))
        return runs_on and len(found) <= _LONGEST_BY_ACCIDENT and found in self._values and names.looks_like_name(found)

    def _with_marks(self, text: str, spans: list[tuple[int, int]], mark: Callable[[str], str]) -> str:
        pieces, done = [], 0
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                pieces += [text[done:start], mark(self._spellings[text[start:end]])]
            done = max(done, end)
        return "".join(pieces) + text[done:]


def _spellings(value: str) -> set[str]:
    """The value as JSON, Go, URLs, shells and Kubernetes Secrets write it, and line by line."""
    raw = value.encode(errors="replace")
    found = {value, base64.b64encode(raw).decode().rstrip("=")}
    if not _is_plain(value):
        escaped = json.dumps(value, ensure_ascii=False)[1:-1]
        by_go = escaped.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
        found |= {value.strip(), " ".join(value.split()), quote(raw, safe=""), quote_plus(raw), json.dumps(value)[1:-1]}
        found |= {escaped, by_go, json.dumps(escaped, ensure_ascii=False)[1:-1], escaped.replace("'", "'\"'\"'")}
        lines = (line.strip() for line in value.splitlines() if not line.startswith("-----"))
        found |= {line for line in lines if len(line) >= _SHORTEST_LINE}
    return {spelling for spelling in found if len(spelling) >= SHORTEST}
