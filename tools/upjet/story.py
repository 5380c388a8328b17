"""Read the stories. docs/testing.md describes their format."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "stories"


class Mode(NamedTuple):
    provider: str
    kind: str
    """What `create` makes unless it is told a kind."""


MODES = {
    "cli": Mode("toycli", "Disk"),
    "sdk": Mode("toysdk", "Disk"),
    "fw": Mode("toyfw", "Disk"),
    "cli-sync": Mode("toycli", "Volume"),
    "sdk-sync": Mode("toysdk", "Volume"),
    "fw-sync": Mode("toyfw", "Volume"),
    "aws": Mode("aws", "VPC"),
}
_HEADING = re.compile(r"(?P<name>[a-z0-9-]+) \((?P<modes>[a-z -]+)\): (?P<why>.+)")
_STEP = re.compile(r"\s+(\((?P<modes>[a-z -]+)\) )?(?P<words>.+)")


class Step(NamedTuple):
    verb: str
    arguments: list[str]
    modes: list[str]
    place: str


@dataclass
class Story:
    name: str
    modes: list[str]
    why: str
    steps: list[Step] = field(default_factory=list)

    def steps_in(self, mode: str) -> list[Step]:
        return [step for step in self.steps if mode in step.modes]


def stories() -> list[Story]:
    return [story for path in sorted(FOLDER.glob("*.txt")) for story in parse(path.read_text("utf-8"), path.name)]


def parse(text: str, source: str) -> list[Story]:
    found: list[Story] = []
    for place, line in _lines(text, source):
        if heading := _HEADING.fullmatch(line):
            found.append(Story(heading["name"], _modes(heading["modes"], list(MODES), place), heading["why"]))
        elif found and (step := _STEP.fullmatch(line)):
            verb, *arguments = shlex.split(step["words"])
            modes = _modes(step["modes"], found[-1].modes, place) if step["modes"] else found[-1].modes
            found[-1].steps.append(Step(verb, arguments, modes, place))
        else:
            raise ValueError(f"{place}: neither `name (modes): why` nor an indented step")
    return found


def _lines(text: str, source: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield f"{source}:{number}", line


def _modes(words: str, allowed: list[str], place: str) -> list[str]:
    if unknown := set(words.split()) - set(allowed):
        raise ValueError(f"{place}: the mode {min(unknown)} is not one of {', '.join(allowed)}")
    return words.split()
