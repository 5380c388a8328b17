"""Clean up after tfcheck even if it is killed with SIGKILL."""

import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

_SHELL = "/bin/sh"
# Each line lists the children of the moment. The pipe closes when tfcheck ends, however it ends.
_SCRIPT = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -KILL $pids; rm -f "$1"; rmdir "${1%/*}"'


class Watchdog:
    """A shell that outlives tfcheck just long enough to stop its children, and to remove the socket and its folder."""

    def __init__(self) -> None:
        self._pids: set[int] = set()
        self._lock = threading.Lock()
        self._pipe: IO[bytes] | None = None

    @contextmanager
    def running(self, socket: str) -> Iterator[None]:
        if not os.path.exists(_SHELL):  # only in a container, where all processes end with the first
            yield
            return
        with subprocess.Popen(
            [_SHELL, "-c", _SCRIPT, "sh", socket],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        ) as shell:
            self._pipe = shell.stdin
            try:
                yield
            finally:
                with self._lock:
                    self._pipe = None

    def watch(self, pid: int) -> None:
        self._pids.add(pid)
        self._tell()

    def forget(self, pid: int) -> None:
        self._pids.discard(pid)
        self._tell()

    def _tell(self) -> None:
        with self._lock:
            if self._pipe:
                self._pipe.write(f"{' '.join(map(str, self._pids.copy()))}\n".encode())
