"""Everything that was read, before and after redaction."""

from dataclasses import dataclass, field

from tfcheck.model.activity import Event, Trail
from tfcheck.model.cloud import CloudObject
from tfcheck.model.kube import KubeObject
from tfcheck.model.report import Problem
from tfcheck.model.workdir import Workdir


@dataclass(slots=True)
class _Inputs:
    workdirs: list[Workdir] = field(default_factory=list)
    objects: list[KubeObject] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    cloud: dict[str, CloudObject] = field(default_factory=dict)
    """By the key of the case that each answer is for."""
    problems: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """Files met in a folder or archive that are not evidence."""


class RawInput(_Inputs):
    """Holds secrets. Only sources and redaction may look at it."""

    __slots__ = ()


class Evidence(_Inputs):
    """The same with every secret sealed. Only redaction makes one."""

    __slots__ = ()
