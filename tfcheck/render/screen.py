"""Lines for a terminal: colour, wrapping, and how many rows they take."""

import math
import textwrap
from collections.abc import Iterable

from msgspec import Struct

from tfcheck.model.regex import regex
from tfcheck.render.plain import printable

MARGIN = 14
"""The width of the column of labels."""

_WIDEST_PROSE = 120
_COLOUR_CODE = regex(r"\x1b\[[\d;]*m")
_COLOURS = {
    **dict.fromkeys(("error", "failing"), "1;31"),
    **dict.fromkeys(("warning", "ignored", "unknown"), "1;33"),
    **dict.fromkeys(("info", "in progress"), "1;34"),
    **dict.fromkeys(("safe", "+"), "32"),
    **dict.fromkeys(("review", "~"), "33"),
    **dict.fromkeys(("destructive", "-"), "31"),
    "OK": "1;32",
    "strong": "1",
    "label": "2",
    "command": "36",
}


class Screen(Struct, frozen=True):
    width: int | None
    """None where no line is wrapped, so that grep finds a whole sentence."""
    colour: bool
    is_compact: bool = False
    """Text continues under its label, which saves rows."""

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if self.colour and text else text

    def wrap(self, text: str, margin: int = 0, indent: str = "  ") -> list[str]:
        """The text in lines that fit beside the margin. A word is never split."""
        if self.width is None:
            return [printable(text)]
        width = min(self.width, _WIDEST_PROSE) - margin
        return textwrap.wrap(
            printable(text), width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )

    def headline(self, style: str, word: str, text: str, indent: str = "") -> list[str]:
        first, *rest = self.wrap(f"{word} {text}", len(indent))
        lead = f"{self.paint(style, word)}{self.paint('strong', first.removeprefix(word))}"
        return [indent + line for line in (lead, *(self.paint("strong", line) for line in rest))]

    def section(self, label: str, *paragraphs: str | None) -> list[str]:
        if self.is_compact and len(paragraphs) == 1 and paragraphs[0]:
            first, *rest = self.wrap(" " * MARGIN + paragraphs[0], indent="    ")
            return [*self.labelled(label, [first.lstrip()]), *rest]
        indent = "  " if len(paragraphs) > 1 else ""
        lines = (line for each in paragraphs if each for line in self.wrap(each, MARGIN, indent))
        return self.labelled(label, lines)

    def labelled(self, label: str, lines: Iterable[str]) -> list[str]:
        margin = self.paint("label", f"  {label}".ljust(MARGIN))
        return [(" " * MARGIN if number else margin) + line for number, line in enumerate(lines)]

    def command(self, line: str, prompt: str = "$") -> str:
        """Always one line, which the terminal folds, so that it can be pasted."""
        return self.paint("command" if prompt == "$" else "label", f"{prompt} {printable(line)}")

    def rows(self, lines: Iterable[str]) -> int:
        """How many rows of the terminal the lines fill."""
        lengths = (len(_COLOUR_CODE.sub("", line)) or 1 for line in lines)
        return sum(math.ceil(length / (self.width or length)) for length in lengths)


def columns(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]
