"""What parsers take and return."""

from typing import NamedTuple, TypeAlias

from tfcheck.model.activity import Event, LogSummary
from tfcheck.model.errors import UnreadableError
from tfcheck.model.fragment import Fragment
from tfcheck.model.kube import KubeObject
from tfcheck.model.outage import Outage
from tfcheck.model.values import JsonMap

OWN_REPORT = "a tfcheck report, not evidence"


class Position(NamedTuple):
    """The first character of a line, where a document may start."""

    source: str
    text: str
    start: int
    line: str
    """From `start` on, and cut if it is very long."""
    number: int
    indent: int
    in_fence: bool
    above: str
    """The line right above, if that belongs to no document."""


class Line(NamedTuple):
    """A line that belongs to no document."""

    text: str
    number: int
    block: int = 0
    """Nothing runs on from one block into the next."""


class Span(NamedTuple):
    """Text that a parser hands on, to be read line by line."""

    text: str
    number: int


class Embedded(NamedTuple):
    """A string in another tool's document, to be parsed as a text of its own."""

    source: str
    text: str


class ExportedLine(NamedTuple):
    """A log line in a log store's document. These need not come in order."""

    text: str


class TerraformFile(NamedTuple):
    source: str
    document: JsonMap


class Bundle(NamedTuple):
    source: str
    document: JsonMap


class Broken(NamedTuple):
    """Evidence that cannot be read in full."""

    source: str
    error: UnreadableError


class Skipped(NamedTuple):
    """A note on something that was not read as it stands. It does not affect the exit status."""

    source: str
    reason: str


class Unread(NamedTuple):
    """A line that no parser took."""

    number: int
    text: str


class Recognised:
    """Stands for a known form that may hold no record, such as an empty List."""


class UnindentedError(UnreadableError):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what} lost its indentation, so its structure cannot be recovered. Capture it again with "
            "`kubectl get KIND NAME -o json > mr.json` and attach the file, or paste it inside a ``` block"
        )


Record: TypeAlias = KubeObject | Event | LogSummary | Outage | Fragment | TerraformFile | Bundle
Result: TypeAlias = Record | Broken | Skipped | Unread | Recognised | Span | Embedded | ExportedLine


class Match(NamedTuple):
    """What a document holds, and where in the text it ends."""

    end: int
    results: list[Result]
