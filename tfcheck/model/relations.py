"""How a resource stands to the other objects in the evidence."""

from typing import NamedTuple

from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import AttrPath
from tfcheck.model.values import Json, JsonMap


class Undelivered(NamedTuple):
    """A value of a claim or composite that did not arrive at the next hop."""

    sender: KubeObject
    receiver: KubeObject
    field: str
    """In the sender's spec."""
    path: AttrPath
    """In the managed resource, if it has the field."""
    sent: Json
    received: Json


class Reference(NamedTuple):
    path: AttrPath
    """The argument that it fills."""
    field: AttrPath
    """The Ref, Refs or Selector field, as the spec spells it."""
    names: list[str]
    labels: JsonMap
    values: list[str]
    """What it has been resolved to."""
    always: bool
    candidates: list[KubeObject]
    """The objects of a fitting kind: those that it names, or for a selector those that share a label's key."""


class Rival(NamedTuple):
    """Two resources that manage one thing, the first through an inline argument."""

    inline: KubeObject
    path: AttrPath
    separate: KubeObject
    item: str


class Unplaced(NamedTuple):
    """An object of a namespaced kind that is listed without a namespace."""

    label: str
    intended: str
    pointer: AttrPath


class CloudStatus(NamedTuple):
    field: str
    value: str
    verdict: str
    """failed, degraded or busy."""
    message: str
    source: str
