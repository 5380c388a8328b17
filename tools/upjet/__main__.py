"""Play the stories on real upjet."""

import argparse
import math
import re
import signal
import sys
import tempfile
import textwrap
import time
from contextlib import ExitStack
from pathlib import Path

from tools.cluster_lab import running_cluster
from tools.upjet.build import built
from tools.upjet.player import Outcome, Play, perform_all
from tools.upjet.story import stories


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.upjet", description=__doc__)
    parser.add_argument("patterns", nargs="*", help="play only where STORY-MODE matches one of these expressions")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="save the evidence at each `expect` as a case")
    parser.add_argument("--minutes", type=float, default=math.inf, help="begin no story after this many")
    parser.add_argument("--control-planes", type=int, default=2, help="each plays three stories at a time")
    options = parser.parse_args()
    plays = [
        play
        for play in _plays()
        if not options.patterns or any(re.search(each, play.name) for each in options.patterns)
    ]
    if not plays:
        parser.error("no story matches")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    built()
    with ExitStack() as stack:
        folders = [
            stack.enter_context(tempfile.TemporaryDirectory(prefix="upjet-")) for _ in range(options.control_planes)
        ]
        clusters = [stack.enter_context(running_cluster(Path(each))) for each in folders]
        deadline = time.monotonic() + options.minutes * 60
        outcomes = perform_all(clusters, plays, deadline, options.save, _tell)
    failed = [each.play.name for each in outcomes if each.failure]
    print(f"{len(outcomes) - len(failed)} passed, {len(failed)} failed, {len(plays) - len(outcomes)} not begun")
    if failed:
        print("Failed:", *failed)
    return int(bool(failed) or not outcomes)


def _plays() -> list[Play]:
    """Those that run a remedy not run so far in their mode come first, so that a short run covers the most."""
    first, rest = [], []
    covered: set[tuple[str, str]] = set()
    for play in (Play(story, mode) for story in stories() for mode in story.modes):
        runs = {(play.mode, step.arguments[1]) for step in play.story.steps_in(play.mode) if step.verb == "run"}
        if runs <= covered:
            rest.append(play)
        else:
            first.append(play)
        covered |= runs
    return first + rest


def _tell(outcome: Outcome) -> None:
    details = f"\n{textwrap.indent(outcome.failure, '    ')}" if outcome.failure else ""
    print(f"{'FAILED' if outcome.failure else 'ok'} {outcome.play.name} ({outcome.seconds:.0f} s){details}", flush=True)


if __name__ == "__main__":
    sys.exit(main())
