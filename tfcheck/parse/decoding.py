"""Bytes to text, without what a terminal adds to it."""

import io
import json
from collections.abc import Iterator
from typing import IO

from tfcheck.model import limits
from tfcheck.model.regex import regex

_LINE_END = regex(r"\r+\n?")
_COLOUR = regex(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")
_BYTE_ORDER_MARK = regex("(?m)^\ufeff")
_CONTROL = regex("[\x00-\x06\x0e-\x1a]")
_PLAIN = regex("[\t-~]")
_MIXED = regex(
    rb"[^\0-\6]{16,}+(?:\0[\t-~]){16}"  # UTF-8, then UTF-16
    rb"|(?:\xff\xfe|\xfe\xff|\0?(?:[\t-~]\0){4})(?s:.*?)[\t-~]{64}"  # the reverse
)
_BINARY_SHARE = 0.05
"""Of control characters. A stray NUL turns up in logs that were rotated while being written."""


def decode(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32."""
    return content.decode(json.detect_encoding(content), errors="replace")


def decode_lines(stream: IO[bytes], head: bytes) -> Iterator[str]:
    """The lines of a stream that starts with `head`, with their ends. A very long one comes in pieces."""
    lines = io.TextIOWrapper(stream, json.detect_encoding(head), errors="replace")
    while line := lines.readline(limits.LOG_LINE_CHARACTERS):
        yield without_control_codes(line)


def is_binary(sample: str) -> bool:
    return len(_CONTROL.findall(sample)) > len(sample) * _BINARY_SHARE or bool(sample and not _PLAIN.search(sample))


def mixes_encodings(content: bytes) -> bool:
    return b"\0" in content and _MIXED.match(content) is not None


def without_control_codes(text: str) -> str:
    """The text with plain line ends, and no colours, NULs or byte-order marks. No JSON or YAML value changes."""
    text = _LINE_END.sub("\n", text) if "\r" in text else text
    text = _BYTE_ORDER_MARK.sub("", text) if "\ufeff" in text else text
    return (_COLOUR.sub("", text) if "\x1b" in text else text).replace("\0", "")
