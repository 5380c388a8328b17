"""Timing of whole processes, and the form of a result."""

import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

TFCHECK = Path(sys.executable).with_name("tfcheck")

# Linux starts a child's peak memory at its parent's, so the parent has to be a small process.
_LAUNCHER = """
import os, subprocess, sys, time
began = time.perf_counter()
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - began, usage.ru_maxrss)
"""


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
        launch = [sys.executable, "-I", "-S", "-c", _LAUNCHER, *command]
        printed = subprocess.run(launch, cwd=cwd, env=env, stdout=subprocess.PIPE, check=True).stdout
        exit_code, seconds, kibibytes = printed.split()
        if int(exit_code) not in exit_codes:
            raise SystemExit(f"{command[0]} exited with {int(exit_code)}")
        times.append(float(seconds))
        peak = max(peak, int(kibibytes))
    return Cost(statistics.median(times), peak / 1024)
