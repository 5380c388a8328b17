"""Everything that was read, before and after redaction."""

from dataclasses import dataclass, field, fields

from tfcheck.model.activity import Event, Repeats, Trail
from tfcheck.model.cloud import CloudObject
from tfcheck.model.kube import KubeObject
from tfcheck.model.outage import Outage
from tfcheck.model.report import Problem
from tfcheck.model.terraform import TerraformAnswer
from tfcheck.model.values import JsonMap
from tfcheck.model.workdir import NoWorkdir, Workdir


@dataclass(slots=True)
class Inputs:
    workdirs: list[Workdir] = field(default_factory=list)
    objects: list[KubeObject] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    cloud: dict[str, CloudObject] = field(default_factory=dict)
    """By the key of the case that each answer is for."""
    terraform: dict[str, TerraformAnswer] = field(default_factory=dict)
    """By the key of the workdir."""
    watched: dict[str, Repeats] = field(default_factory=dict)
    """By UID: the updates between two samples at one generation."""
    no_workdir: dict[str, NoWorkdir] = field(default_factory=dict)
    """By UID."""
    context: list[str] = field(default_factory=list)
    """The UIDs of objects that were fetched only to understand others, and are not reported."""
    problems: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """Files met in a folder or archive that are not evidence."""
    captured_at: float | None = None
    """When `cluster` took this evidence, in seconds since the epoch."""
    knowledge: list[JsonMap] = field(default_factory=list)
    """In a bundle: what was known of its providers, as the library exports it."""
    outages: list[Outage] = field(default_factory=list)
    kube_context: str | None = None
    """The --context that `cluster` was given."""

    def absorb(self, other: "Inputs") -> None:
        for member in fields(self):
            own, theirs = getattr(self, member.name), getattr(other, member.name)
            if isinstance(own, dict):
                own.update(theirs)
            elif isinstance(own, list):
                own.extend(theirs)
        self.kube_context = self.kube_context or other.kube_context
        self.captured_at = max(filter(None, (self.captured_at, other.captured_at)), default=None)


class RawInput(Inputs):
    """Holds secrets. Only sources and redaction may look at it."""

    __slots__ = ()


class Evidence(Inputs):
    """The same with every secret sealed. Only redaction makes one."""

    __slots__ = ()
