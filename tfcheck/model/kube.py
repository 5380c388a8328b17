"""Kubernetes objects, with Crossplane's conventions for reading them."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from propcache import cached_property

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
FUNCTION_IN_ERROR = regex(r'\b[Ff]unction \\?"([\w.-]+)')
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


def real_uid(spelling: str | None) -> str | None:
    """The UID, or None for a mask such as `xxx` or all zeros, which people put in place of many different UIDs."""
    return spelling if spelling and UID.fullmatch(spelling) and spelling.strip("0-") else None


class Identity(Struct, frozen=True, gc=False):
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

    @property
    def path(self) -> str:
        """API version, kind, namespace and name, as far as they are known."""
        return "/".join(filter(None, (self.api_version, self.kind, self.namespace, self.name)))

    @property
    def key(self) -> tuple[str, str | None, str | None, str]:
        """What the API server tells objects apart by, whatever their version and UID."""
        return self.group, self.kind, self.namespace, self.name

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


class KubeObject(Struct, frozen=True, eq=False, dict=True):
    """It stores the body. Everything else is a view of that."""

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
    outdented: tuple[str, ...] = ()
    """The blocks that stood beside `spec` or `status`, and were read as if they stood in it."""

    @cached_property
    def identity(self) -> Identity:
        metadata = self.metadata
        return Identity(
            text(self.body.get("apiVersion")) or None,
            text(self.body.get("kind")) or None,
            text(metadata.get("namespace")) or None,
            text(metadata.get("name") or metadata.get("generateName")),
            text(metadata.get("uid")) or None,
        )

    @cached_property
    def metadata(self) -> JsonMap:
        return mapping(self.body.get("metadata"))

    @cached_property
    def annotations(self) -> JsonMap:
        return mapping(self.metadata.get("annotations"))

    @cached_property
    def spec(self) -> JsonMap:
        return mapping(self.body.get("spec"))

    @cached_property
    def status(self) -> JsonMap:
        return mapping(self.body.get("status"))

    @cached_property
    def for_provider(self) -> JsonMap:
        return {} if self.is_composite else mapping(self.spec.get("forProvider"))

    @cached_property
    def init_provider(self) -> JsonMap:
        return mapping(self.spec.get("initProvider"))

    @cached_property
    def at_provider(self) -> JsonMap:
        return {} if self.is_composite else mapping(self.status.get("atProvider"))

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return {each.type: each for each in map(_condition, mappings(self.status.get("conditions")))}

    @cached_property
    def policies(self) -> frozenset[str]:
        """The actions that its management policies allow."""
        listed = self.spec.get("managementPolicies")
        if listed is None:
            return _SINGULAR_POLICIES.get(text(self.spec.get("managementPolicy")), _ALL_ACTIONS)
        actions = frozenset(map(text, sequence(listed)))
        return _ALL_ACTIONS if "*" in actions else actions

    @cached_property
    def external_name(self) -> str:
        return text(self.annotations.get(EXTERNAL_NAME))

    @cached_property
    def deleting(self) -> bool:
        return bool(self.metadata.get("deletionTimestamp"))

    @cached_property
    def is_live(self) -> bool:
        """Whether it was read from a cluster, as opposed to written by someone."""
        return bool(self.identity.uid or self.status)

    @property
    def labels(self) -> JsonMap:
        return mapping(self.metadata.get("labels"))

    @cached_property
    def is_managed(self) -> bool:
        marks = ("forProvider" in self.spec, "atProvider" in self.status, CREATE_PENDING in self.annotations)
        return (self.partial or any(marks)) and not self.is_composite

    @property
    def machinery(self) -> JsonMap:
        """Where a claim or composite keeps Crossplane's own fields: `spec.crossplane` from v2, `spec` before."""
        return mapping(self.spec.get("crossplane")) or self.spec

    @cached_property
    def is_composite(self) -> bool:
        """A composite resource or a claim, by Crossplane's own marks. Its XRD may well define a `forProvider`."""
        if not _COMPOSITE_FIELDS.isdisjoint(self.machinery):
            return True
        return any(_COMPOSITE_FINALIZER.search(text(each)) for each in sequence(self.metadata.get("finalizers")))

    @property
    def is_claim(self) -> bool:
        return "resourceRef" in self.spec and not self.is_managed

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

    @cached_property
    def generation(self) -> int:
        return integer(self.metadata.get("generation"))

    @cached_property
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
