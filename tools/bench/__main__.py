"""Run the named benchmarks, or all of them. Exits 1 if a bound is missed."""

import compileall
import importlib
import sys
import tempfile
from pathlib import Path

from tools.programs import ROOT

BENCHMARKS = ("workdir", "live", "cluster", "fleet", "scaling", "large_files")


def main(names: list[str]) -> int:
    if not set(names) <= set(BENCHMARKS):
        raise SystemExit(f"the benchmarks are: {', '.join(BENCHMARKS)}")
    compileall.compile_dir(ROOT / "tfcheck", quiet=1)  # as pip does for an installed copy
    missed = 0
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory(prefix="tfcheck-bench-") as scratch:
            for result in importlib.import_module(f"tools.bench.{name}").run(Path(scratch)):
                print(
                    f"{'ok    ' if result.met else 'MISSED'} {result.what}: {result.measured} ({result.bound})",
                    flush=True,
                )
                missed += not result.met
    return int(missed > 0)


sys.exit(main(sys.argv[1:]))
