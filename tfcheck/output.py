"""The only writer. Results go to standard output, everything else to standard error."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TextIO, TypeVar

from tfcheck.redact.vault import Vault
from tfcheck.render.plain import printable

T = TypeVar("T")

_WIDEST = 120
_BAR = 24
_PATIENCE = 0.3


class Output:
    """Owns the run's secrets, which the engine fills in, so that even an error message is scrubbed."""

    def __init__(self) -> None:
        self.vault = Vault()

    @property
    def colour(self) -> bool:
        return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"

    @property
    def width(self) -> int:
        return max(60, min(shutil.get_terminal_size().columns, _WIDEST)) if sys.stdout.isatty() else _WIDEST

    def result(self, text: str) -> None:
        _write(sys.stdout, text)

    def progress(self, items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
        """The items as they are, with a bar on a terminal once they have taken long enough to need one."""
        return _with_bar(items, label, total) if sys.stderr.isatty() else items

    def message(self, text: str) -> None:
        """`text` may have several lines."""
        lines = map(printable, self.vault.scrub(text).split("\n"))
        _write(sys.stderr, "tfcheck: " + "\n".join(lines) + "\n")


def _with_bar(items: Iterable[T], label: str, total: int | None) -> Iterator[T]:
    next_draw, drawn = time.monotonic() + _PATIENCE, False
    try:
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() >= next_draw:
                filled = _BAR * done // total if total else 0
                bar = f"[{'#' * filled:.<{_BAR}}] {done:,}/{total:,}" if total else f"{done:,}"
                _write(sys.stderr, f"\r{label} {bar}\x1b[K")
                next_draw, drawn = time.monotonic() + 0.1, True
    finally:
        if drawn:
            _write(sys.stderr, "\r\x1b[K")


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text if text.isascii() else text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
