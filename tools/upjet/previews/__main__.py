import argparse
import random
import signal
import tempfile
from pathlib import Path

from tools.cluster_lab import Cluster, running_cluster
from tools.upjet import previews
from tools.upjet.build import built
from tools.upjet.lab import running_provider
from tools.upjet.previews.batch import Batch, Played
from tools.upjet.previews.grades import report
from tools.upjet.previews.trials import trials

PROVIDERS = ("toycli", "toysdk", "toyfw")
_AT_ONCE = 30


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.upjet.previews", description=previews.__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: a random one")
    parser.add_argument("--trials", type=int, default=90, help="for each provider")
    parser.add_argument("--provider", action="append", choices=PROVIDERS, help="repeatable; default: all")
    parser.add_argument("--unknowns", action="store_true", help="also list what the preview did not know")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    built()
    print(f"seed {options.seed}", flush=True)
    with tempfile.TemporaryDirectory(prefix="upjet-") as folder, running_cluster(Path(folder)) as cluster:
        played = {name: play(cluster, name, options.seed, options.trials) for name in options.provider or PROVIDERS}
    return int(not report(played, options.unknowns))


def play(cluster: Cluster, name: str, seed: int, count: int) -> list[Played]:
    chosen, played = trials(name, seed, count), []
    for start in range(0, count, _AT_ONCE):
        with running_provider(cluster, name, ["--poll=1h"]) as provider:
            played += Batch(provider, chosen[start : start + _AT_ONCE], cluster.folder / "learned").play()
    return played


if __name__ == "__main__":
    raise SystemExit(main())
