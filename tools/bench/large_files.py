"""One very long log."""

import json
import re
import time
from collections.abc import Iterator
from pathlib import Path

from tools.bench.measure import TFCHECK, Result, cost
from tools.programs import ROOT

_LOG_BYTES = 1_000_000_000
_COPIES = 100
"""Of the five resources in the sample logs."""
_POLLS_PER_VERSION = 5
"""A resourceVersion stands in many lines, and changes whenever the status does."""
_TIMES_THE_FLOOR = 3
_MEBIBYTES = 150


def run(scratch: Path) -> Iterator[Result]:
    path = scratch / "provider.log"
    write_log(path, _LOG_BYTES)
    spent, floor = cost([TFCHECK, "check", path], exit_codes=[1]), _parse_floor(path)
    yield Result(
        "1 GB log",
        f"{spent.mebibytes:.0f} MiB, in {spent.seconds:.0f} s; parsing the JSON of each line takes {floor:.0f} s",
        f"at most {_MEBIBYTES} MiB, and {_TIMES_THE_FLOOR} times",
        spent.mebibytes <= _MEBIBYTES and spent.seconds <= _TIMES_THE_FLOOR * floor,
    )


def write_log(path: Path, size: int) -> None:
    cases = ("rds-update-loop", "ecs-update-loop")
    sample = "".join((ROOT / "workdirs" / case / "input/provider.log").read_text() for case in cases)
    block = "".join(re.sub('"uid": "....', f'"uid": "{number:04x}', sample) for number in range(_COPIES))
    with path.open("w") as file:
        for turn in range(size // len(block) + 1):
            later = block.replace("2025-", f"{2025 + turn}-")
            file.write(later.replace('"version": "', f'"version": "{turn // _POLLS_PER_VERSION}'))


def _parse_floor(path: Path) -> float:
    began = time.perf_counter()
    with path.open() as file:
        for line in file:
            json.loads(line[line.index("{") :])
    return time.perf_counter() - began
