"""The only writer. Results go to standard output, everything else to standard error."""

import os
import shutil
import sys
from typing import TextIO

from tfcheck.redact.vault import Vault
from tfcheck.render.plain import printable

_WIDEST = 120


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

    def message(self, text: str) -> None:
        """`text` may have several lines."""
        lines = map(printable, self.vault.scrub(text).split("\n"))
        _write(sys.stderr, "tfcheck: " + "\n".join(lines) + "\n")


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text if text.isascii() else text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
