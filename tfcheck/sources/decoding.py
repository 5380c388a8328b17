"""Bytes to text, whatever saved them."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TEXT_BYTES = b"\t\n\r\x1b" + bytes(range(32, 256))
_NO_BREAK_INDENT = re.compile("^[ \xa0]*\xa0", re.MULTILINE)
_FRAMED = re.compile("^\u2502 ?(.*)\u2502$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")


def encoding_of(head: bytes) -> str | None:
    """None for a binary file."""
    if head[:1] < b"\xef" and b"\0" not in head:
        return "utf-8"
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    sample = head[:512]
    # A stray NUL turns up in logs that were rotated while being written.
    if len(head.translate(None, _TEXT_BYTES)) * 100 <= len(head) and not sample.startswith(b"\xff"):
        return "utf-8"
    for encoding, letters, zeros in (
        ("utf-16-le", sample[::2], sample[1::2]),
        ("utf-16-be", sample[1::2], sample[::2]),
    ):
        if letters and b"\0" not in letters and zeros.count(0) > len(zeros) * 0.9:
            return encoding
    return None


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def decode(content: bytes, encoding: str) -> str:
    text = content.decode(encoding, errors="replace")
    if "\r" in text:
        text = re.sub(r"\r+\n?", "\n", text)
    if "\u2502\n\u2502" in text:  # the frame that k9s draws around its views
        text = _FRAMED.sub(lambda line: line[1].rstrip(), text)
    if "\xa0" in text:  # what a browser makes of leading spaces
        text = _NO_BREAK_INDENT.sub(lambda indent: " " * len(indent[0]), text)
    return without_colour(text.replace("\0", ""))
