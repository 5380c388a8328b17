"""The secrets of one run, and their removal from free text."""

import base64
import hashlib
import json
import os
from urllib.parse import quote

SHORTEST = 6
"""Shorter secrets are sealed where they stand, but not hunted in other text: they match by accident."""

_GRAM = 4
_STRIDE = SHORTEST - _GRAM + 1


class Vault:
    def __init__(self) -> None:
        self._key = os.urandom(16)  # never printed or saved, so a mark cannot be tested against guesses
        self._secrets: set[str] = set()
        self._unindexed: list[str] = []
        self._spellings: dict[str, str] = {}
        self._places: dict[str, set[tuple[int, int]]] = {}
        self._scrubbed: dict[str, str] = {}

    def seal(self, value: str) -> str:
        digest = hashlib.blake2b(value.encode(errors="surrogatepass"), key=self._key, digest_size=8)
        return f"<sealed:{digest.hexdigest()}>"

    def add(self, secret: str) -> None:
        if len(secret) >= SHORTEST and secret not in self._secrets:
            self._secrets.add(secret)
            self._unindexed.append(secret)

    def scrub(self, text: str) -> str:
        """The text with every known secret sealed, at a cost that does not grow with their number."""
        if self._unindexed:
            self._index()
        if len(text) < SHORTEST or not self._places:
            return text
        scrubbed = self._scrubbed.get(text)
        if scrubbed is None:
            scrubbed = self._scrubbed[text] = self._replace(text, self._spans(text))
        return scrubbed

    def _index(self) -> None:
        self._scrubbed.clear()
        while self._unindexed:
            secret = self._unindexed.pop()
            for spelling in _spellings(secret):
                self._spellings[spelling] = secret
                for offset in range(_STRIDE):
                    self._places.setdefault(spelling[offset : offset + _GRAM], set()).add((offset, len(spelling)))

    def _spans(self, text: str) -> list[tuple[int, int]]:
        # Wherever a secret starts, one of its first few grams lies on a multiple of the stride.
        places, spellings = self._places, self._spellings
        return [
            (start, start + length)
            for probe in range(0, len(text) - _GRAM + 1, _STRIDE)
            if (candidates := places.get(text[probe : probe + _GRAM]))
            for offset, length in candidates
            if (start := probe - offset) >= 0 and start + length <= len(text)
            if text[start : start + length] in spellings
        ]

    def _replace(self, text: str, spans: list[tuple[int, int]]) -> str:
        pieces, done = [], 0
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                pieces += [text[done:start], self.seal(self._spellings[text[start:end]])]
            done = max(done, end)
        return "".join(pieces) + text[done:]


def _spellings(secret: str) -> set[str]:
    """The secret as JSON, Go, URLs and Kubernetes Secrets write it, and line by line."""
    raw = secret.encode(errors="replace")
    found = {secret, base64.b64encode(raw).decode().rstrip("=")}
    if not secret.replace("-", "").isalnum() or not secret.isascii():
        escaped = json.dumps(secret, ensure_ascii=False)[1:-1]
        by_go = escaped.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
        found |= {secret.strip(), " ".join(secret.split()), quote(raw, safe=""), json.dumps(secret)[1:-1]}
        found |= {escaped, by_go, json.dumps(escaped, ensure_ascii=False)[1:-1]}
        found |= {line.strip() for line in secret.splitlines() if len(line) >= 20 and not line.startswith("-----")}
    return {spelling for spelling in found if len(spelling) >= SHORTEST}
