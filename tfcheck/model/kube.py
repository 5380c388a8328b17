"""Kubernetes objects, with Crossplane's conventions for reading them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import force_setattr

from tfcheck.model.edit import Edit
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, instant, integer, mapping, mappings, sequence, text

EXTERNAL_NAME = "crossplane.io/external-name"
CREATE_PENDING = "crossplane.io/external-create-pending"
CREATE_SUCCEEDED = "crossplane.io/external-create-succeeded"
CREATE_FAILED = "crossplane.io/external-create-failed"
PAUSED = "crossplane.io/paused"
PROVIDER_META = "upjet.crossplane.io/provider-meta"
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
UID = regex(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
UNNAMED = "(unnamed)"
"""The name of a resource of which the evidence gives only the kind."""

_COMPOSITE_FIELDS = frozenset(
    {
        "claimRef",
        "compositionRef",
        "compositionRevisionRef",
        "compositionSelector",
        "compositeDeletePolicy",
        "resourceRefs",
    }
)
_COMPOSITE_FINALIZER = regex(r"(composite|finalizer)\.apiextensions\.crossplane\.io")
_ALL_ACTIONS = frozenset({"Observe", "Create", "Update", "Delete", "LateInitialize"})
_SINGULAR_POLICIES = {"ObserveOnly": frozenset({"Observe"}), "OrphanOnDelete": _ALL_ACTIONS - {"Delete"}}


class Identity(NamedTuple):
    """Which object. Evidence often knows only a part of it."""

    api_version: str | None
    kind: str | None
    namespace: str | None
    name: str
    uid: str | None

    @property
    def group(self) -> str:
        return (self.api_version or "").rpartition("/")[0]

    @property
    def label(self) -> str:
        return f"{self.kind}/{self.name}" if self.kind else self.name

    def may_be_of_kind(self, other: "Identity") -> bool:
        """Group and kind agree, as far as both know them."""
        pairs = ((self.group, other.group), (self.kind, other.kind))
        return all(not ours or not theirs or ours.lower() == theirs.lower() for ours, theirs in pairs)

    def completed_by(self, other: "Identity") -> "Identity":
        spelled_better = other.kind and (not self.kind or (self.kind.islower() and not other.kind.islower()))
        return Identity(
            self.api_version or other.api_version,
            other.kind if spelled_better else self.kind,
            self.namespace or other.namespace,
            self.name or other.name,
            self.uid or other.uid,
        )

    @classmethod
    def of_reference(cls, reference: JsonMap, namespace: str | None = None) -> "Identity":
        return cls(
            text(reference.get("apiVersion")) or None,
            text(reference.get("kind")) or None,
            text(reference.get("namespace")) or namespace,
            text(reference.get("name")),
            text(reference.get("uid")) or None,
        )


class Condition(Struct, frozen=True):
    type: str
    status: str
    reason: str
    message: str
    since: str
    observed_generation: int

    @property
    def time(self) -> float | None:
        return instant(self.since)


_UNREAD: Any = None


class KubeObject(Struct, frozen=True, eq=False):
    source: str
    body: JsonMap
    described: bool = False
    """Rebuilt from `kubectl describe`, which respells map keys and loses types and list boundaries."""
    previous_spec: JsonMap | None = None
    """In a preview: the spec before the edit, which is empty for a new object."""
    partial: bool = False
    """Put together from fragments, or cut short. What it lacks may only have been left out."""
    edit: Edit | None = None
    """Set on each resource that a preview is about."""

    GIVEN = ("source", "body", "described", "previous_spec", "partial", "edit")
    """The fields below follow from these."""

    identity: Identity = _UNREAD
    metadata: JsonMap = _UNREAD
    annotations: JsonMap = _UNREAD
    spec: JsonMap = _UNREAD
    status: JsonMap = _UNREAD
    conditions: dict[str, Condition] = _UNREAD
    for_provider: JsonMap = _UNREAD
    init_provider: JsonMap = _UNREAD
    at_provider: JsonMap = _UNREAD
    external_name: str = _UNREAD
    deleting: bool = _UNREAD
    policies: frozenset[str] = _UNREAD
    is_managed: bool = _UNREAD
    is_live: bool = _UNREAD
    """Read from a cluster, as opposed to written by someone."""

    def __post_init__(self) -> None:
        metadata, status = mapping(self.body.get("metadata")), mapping(self.body.get("status"))
        spec = mapping(self.body.get("spec"))
        identity = Identity(
            text(self.body.get("apiVersion")) or None,
            text(self.body.get("kind")) or None,
            text(metadata.get("namespace")) or None,
            text(metadata.get("name") or metadata.get("generateName")),
            text(metadata.get("uid")) or None,
        )
        annotations = mapping(metadata.get("annotations"))
        conditions = {each.type: each for each in map(_condition, mappings(status.get("conditions")))}
        force_setattr(self, "identity", identity)
        force_setattr(self, "metadata", metadata)
        force_setattr(self, "annotations", annotations)
        force_setattr(self, "spec", spec)
        force_setattr(self, "status", status)
        force_setattr(self, "conditions", conditions)
        force_setattr(self, "for_provider", mapping(spec.get("forProvider")))
        force_setattr(self, "init_provider", mapping(spec.get("initProvider")))
        force_setattr(self, "at_provider", mapping(status.get("atProvider")))
        force_setattr(self, "external_name", text(annotations.get(EXTERNAL_NAME)))
        force_setattr(self, "deleting", bool(metadata.get("deletionTimestamp")))
        force_setattr(self, "policies", _policies(spec))
        force_setattr(self, "is_managed", self._is_managed())
        force_setattr(self, "is_live", bool(identity.uid or status))

    @property
    def labels(self) -> JsonMap:
        return mapping(self.metadata.get("labels"))

    def _is_managed(self) -> bool:
        if "forProvider" in self.spec or "atProvider" in self.status or CREATE_PENDING in self.annotations:
            return True
        return self.partial and _COMPOSITE_FIELDS.isdisjoint(self.machinery)

    @property
    def machinery(self) -> JsonMap:
        """Where a claim or composite keeps Crossplane's own fields: `spec.crossplane` from v2, `spec` before."""
        return mapping(self.spec.get("crossplane")) or self.spec

    @property
    def is_composite(self) -> bool:
        """A composite resource or a claim."""
        if self.is_managed:
            return False
        finalizers = " ".join(map(text, sequence(self.metadata.get("finalizers"))))
        return not _COMPOSITE_FIELDS.isdisjoint(self.machinery) or _COMPOSITE_FINALIZER.search(finalizers) is not None

    @property
    def is_provider(self) -> bool:
        return self.identity.kind == "Provider" and self.identity.group == "pkg.crossplane.io"

    @property
    def name_in_composition(self) -> str:
        return text(self.annotations.get("crossplane.io/composition-resource-name"))

    @property
    def composite_name(self) -> str:
        """Of the composite right above it. The label names the topmost."""
        return self.controller.name if self.controller else text(self.labels.get("crossplane.io/composite"))

    @property
    def generation(self) -> int:
        return integer(self.metadata.get("generation"))

    @property
    def paused(self) -> bool:
        return text(self.annotations.get(PAUSED)) == "true" or self.spec.get("managementPolicies") == []

    @property
    def last_change(self) -> float:
        """The latest time that it states; 0 if it states none."""
        stamps = [self.metadata.get("creationTimestamp"), self.metadata.get("deletionTimestamp")]
        stamps += {condition.since for condition in self.conditions.values()}
        return max(filter(None, map(instant, filter(None, stamps))), default=0)

    @property
    def last_edit(self) -> float | None:
        """When an author of its arguments last wrote to it, if its managedFields say."""
        entries = owners_of_arguments(self.metadata) if "managedFields" in self.metadata else ()
        return max(filter(None, (instant(each.get("time")) for each in entries)), default=None)

    @property
    def is_behind(self) -> bool:
        """The provider has not reconciled this spec. A condition that names no generation is normal."""
        return "Synced" in self.conditions and self.is_outdated(self.conditions["Synced"])

    @property
    def is_upjet(self) -> bool:
        marks = (
            "initProvider" in self.spec,
            "LastAsyncOperation" in self.conditions,
            PROVIDER_META in self.annotations,
        )
        return any(marks)

    @property
    def created_here(self) -> bool:
        """Crossplane created the cloud object rather than adopting it."""
        return CREATE_SUCCEEDED in self.annotations or CREATE_PENDING in self.annotations

    @property
    def create_is_incomplete(self) -> bool:
        began = self.annotations.get(CREATE_PENDING)
        if began is None or began == self.annotations.get(CREATE_SUCCEEDED):
            return False
        return (instant(began) or 0) > max(self.annotated_time(end) or 0 for end in (CREATE_SUCCEEDED, CREATE_FAILED))

    @property
    def controller(self) -> Identity | None:
        for owner in mappings(self.metadata.get("ownerReferences")):
            if text(owner.get("controller")) == "true":
                return Identity.of_reference(owner)
        return None

    def is_true(self, condition_type: str) -> bool:
        condition = self.conditions.get(condition_type)
        return condition is not None and condition.status == "True"

    def is_outdated(self, condition: Condition) -> bool:
        return 0 < condition.observed_generation < self.generation

    def annotated_time(self, annotation: str) -> float | None:
        return instant(self.annotations.get(annotation))


def owners_of_arguments(metadata: JsonMap) -> Iterator[JsonMap]:
    """Of managedFields, only who wrote which top-level argument, and when. Deeper keys can quote values."""
    for entry in mappings(metadata["managedFields"]):
        fields = mapping(entry.get("fieldsV1"))
        if owned := mapping(mapping(fields.get("f:spec")).get("f:forProvider")):
            owner = _owner(text(entry.get("manager")), *owned)
            # The provider holds the finalizer, and its own writes are no edits.
            is_edit = instant(entry.get("time")) and "f:finalizers" not in mapping(fields.get("f:metadata"))
            yield {**owner, "time": entry["time"]} if is_edit else owner


@lru_cache(maxsize=1024)
def _owner(manager: str, *names: str) -> JsonMap:
    """Shared, since the resources of a kind mostly have the same."""
    return {"manager": manager, "fieldsV1": {"f:spec": {"f:forProvider": {name: {} for name in names}}}}


def _policies(spec: JsonMap) -> frozenset[str]:
    listed = spec.get("managementPolicies")
    if listed is None:
        return _SINGULAR_POLICIES.get(text(spec.get("managementPolicy")), _ALL_ACTIONS)
    if listed == ["*"]:
        return _ALL_ACTIONS
    actions = frozenset(map(text, sequence(listed)))
    return _ALL_ACTIONS if "*" in actions else actions


def _condition(raw: JsonMap) -> Condition:
    get = raw.get
    status = get("status")
    return Condition(
        text(get("type")),
        status if status == "True" else text(status).capitalize(),  # unquoted in YAML, it is a boolean
        text(get("reason")),
        text(get("message", "")),
        text(get("lastTransitionTime")),
        integer(generation) if (generation := get("observedGeneration")) else 0,
    )
