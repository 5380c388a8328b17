"""One very long log, and one very long YAML List."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import ryaml
import yaml

from tfcheck.sources.reader import read_paths
from tools.bench.fleet_data import fleet
from tools.bench.measure import TFCHECK, Result, cost
from tools.programs import ROOT

_LOG_BYTES = 1_000_000_000
_LOGGED_RESOURCES = 500


def run(scratch: Path) -> Iterator[Result]:
    yield _yaml_list(scratch / "managed.yaml")
    yield _log(scratch / "provider.log")


def _yaml_list(path: Path) -> Result:
    items = [manifest for manifest, _ in fleet(5_000)]
    path.write_text(yaml.dump({"apiVersion": "v1", "items": items, "kind": "List"}, Dumper=yaml.CSafeDumper))
    if [item.body for item in read_paths([str(path)]).objects] != items:
        sys.exit("the List was misread")
    ours, best = _fastest(lambda: read_paths([str(path)])), _fastest(lambda: ryaml.loads(path.read_text()))
    measured = f"{ours:.2f} s, {ours / best:.1f} times ryaml's {best:.2f} s"
    return Result(
        f"5,000-item YAML List of {path.stat().st_size / 1e6:.0f} MB", measured, "at most 3 times", ours <= 3 * best
    )


def _fastest(load: Callable[[], object]) -> float:
    times = []
    gc.disable()  # for both sides; the command all but does the same
    for _ in range(5):
        began = time.process_time()
        load()
        times.append(time.process_time() - began)
    gc.enable()
    return min(times)


def _log(path: Path) -> Result:
    sample = "".join(
        (ROOT / "workdirs" / case / "input/provider.log").read_text() for case in ("rds-update-loop", "ecs-update-loop")
    )
    block = "".join(sample.replace('"uid": "', f'"uid": "{number}-') for number in range(_LOGGED_RESOURCES // 5))
    with path.open("w") as file:
        file.writelines(block for _ in range(_LOG_BYTES // len(block) + 1))
    spent = cost([TFCHECK, "check", path], exit_codes=[1])
    return Result(
        "1 GB log", f"{spent.mebibytes:.0f} MiB, in {spent.seconds:.0f} s", "at most 150 MiB", spent.mebibytes <= 150
    )
