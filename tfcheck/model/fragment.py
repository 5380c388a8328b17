"""A pasted piece of one resource: some of its fields, its events, or a message alone."""

from msgspec import Struct

from tfcheck.model.activity import Event
from tfcheck.model.kube import Identity
from tfcheck.model.values import JsonMap, mapping, mappings, text

NOBODY = Identity(None, None, None, "", None)


class Fragment(Struct):
    source: str
    line: int
    target: Identity = NOBODY
    """As much as the fragment itself says."""
    body: JsonMap = {}
    """The parts of the object that it shows."""
    described: bool = False
    events: list[Event] = []
    errors: list[tuple[int, str]] = []
    """Messages with nothing around them, each after its line number."""
    names_nearby: frozenset[str] = frozenset()
    """The names in the lines of its file that no parser took. Any of them may be its owner's."""

    @property
    def conditions(self) -> list[JsonMap]:
        return mappings(mapping(self.body.get("status")).get("conditions"))

    @property
    def messages(self) -> list[str]:
        stated = [text(condition.get("message")) for condition in self.conditions]
        stated += [event.message for event in self.events if event.warning]
        return [*filter(None, stated), *(message for _, message in self.errors)]

    @property
    def shows_trouble(self) -> bool:
        statuses = (text(condition.get("status")).lower() for condition in self.conditions)
        return bool(self.errors or self.events) or "false" in statuses
