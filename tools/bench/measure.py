"""Timing of whole processes, and the form of a result."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

TFCHECK = Path(sys.executable).with_name("tfcheck")


class Result(NamedTuple):
    what: str
    measured: str
    bound: str
    met: bool


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost(
    command: Sequence[str | Path],
    runs: int = 1,
    exit_codes: Sequence[int] = (0, 1),
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> Cost:
    """Median wall time and peak memory of a command."""
    times, peak = [], 0
    for _ in range(runs):
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - began)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exit_codes:
            raise SystemExit(f"{command[0]} exited with {process.returncode}")
        peak = max(peak, usage.ru_maxrss)
    return Cost(statistics.median(times), peak / 1024)
