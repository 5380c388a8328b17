"""Decide which pieces of evidence are about the same resource."""

from dataclasses import dataclass, field

from tfcheck.knowledge.library import Library
from tfcheck.model.activity import Event, Repeats, Trail
from tfcheck.model.evidence import Inputs
from tfcheck.model.kube import UNNAMED, Identity, KubeObject
from tfcheck.model.paths import fold
from tfcheck.model.terraform import TerraformAnswer
from tfcheck.model.values import integer
from tfcheck.model.workdir import NoWorkdir, Workdir

_MANAGED_REASONS = ("ExternalResource", "ManagedResource", "Provider", "ResourceReferences", "ManagementPolicy")


@dataclass(slots=True)
class Subject:
    identity: Identity
    resource: KubeObject | None = None
    authored: KubeObject | None = None
    """The manifest as someone wrote it, when the live object is in the evidence too."""
    workdirs: list[Workdir] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)
    verdict: TerraformAnswer | None = None
    watched: Repeats | None = None
    no_workdir: NoWorkdir | None = None

    @property
    def workdir(self) -> Workdir | None:
        """Of several copies, as from several replicas, the one with the latest state."""
        return max(self.workdirs, key=lambda each: each.state.serial if each.state else -1, default=None)


def join(evidence: Inputs, library: Library) -> list[Subject]:
    """By UID where both sides have one, otherwise by kind or type, and name."""
    index = _Index()
    owners = {owner.uid for item in evidence.objects if item.is_managed and (owner := item.controller) and owner.uid}
    checked = [
        item
        for item in evidence.objects
        if item.is_managed or item.is_composite or item.is_resource_summary or item.identity.uid in owners
    ]
    for item in sorted(checked, key=lambda each: (each.previous_spec is None, not each.is_live)):
        index.add_object(item)
    for workdir in evidence.workdirs:
        index.add_workdir(workdir, library)
    for trail in evidence.trails:
        if (trail.target.uid or trail.target.name) and (subject := index.find_or_add(trail.target, may_add=True)):
            subject.trails.append(trail)
    for event in evidence.events:
        about_composite = "Compos" in event.reason
        may_add = about_composite or any(word in event.reason for word in _MANAGED_REASONS)
        if subject := index.find_or_add(event.target, may_add, prefer_managed=not about_composite):
            subject.events.append(event)
    for trail in evidence.trails:
        if not trail.target.uid and not trail.target.name:
            index.add_unnamed(trail)
    for subject in index.subjects if evidence.watched or evidence.no_workdir or evidence.terraform else ():
        uid = subject.identity.uid or ""
        subject.watched, subject.no_workdir = evidence.watched.get(uid), evidence.no_workdir.get(uid)
        subject.verdict = evidence.terraform.get(subject.workdir.key) if subject.workdir else None
    return index.subjects


class _Index:
    def __init__(self) -> None:
        self.subjects: list[Subject] = []
        self._by_uid: dict[str, Subject] = {}
        self._by_name: dict[str, list[Subject]] = {}

    def _add(self, identity: Identity) -> Subject:
        subject = Subject(identity._replace(name=identity.name or identity.uid or UNNAMED))
        self.subjects.append(subject)
        self._by_name.setdefault(identity.name, []).append(subject)
        if identity.uid:
            self._by_uid[identity.uid] = subject
        return subject

    def _namesakes(self, target: Identity) -> list[Subject]:
        found = [each for each in self._by_name.get(target.name, ()) if _may_be(each.identity, target)]
        return [each for each in found if each.identity.namespace == target.namespace] or found

    def add_object(self, item: KubeObject) -> None:
        identity = item.identity
        subject = self._by_uid.get(identity.uid) if identity.uid else next(iter(self._namesakes(identity)), None)
        if subject is None or subject.resource is None:
            self._add(identity).resource = item
        elif (subject.resource.is_live or subject.resource.previous_spec is not None) and not item.is_live:
            subject.authored = item
        elif _freshness(item) > _freshness(subject.resource):
            subject.identity, subject.resource = identity.completed_by(subject.identity), item

    def add_workdir(self, workdir: Workdir, library: Library) -> None:
        lineage = workdir.state.lineage if workdir.state else ""
        owner = self._by_uid.get(workdir.uid or lineage) or self._by_type(workdir, library)
        (owner or self._add(Identity(None, None, None, workdir.name, workdir.uid))).workdirs.append(workdir)

    def _by_type(self, workdir: Workdir, library: Library) -> Subject | None:
        # Two different UIDs are two resources, such as a deleted one and its successor.
        possible = [
            each
            for each in self._by_name.get(workdir.name, ())
            if not (workdir.uid and each.identity.uid) and each.resource and each.resource.is_managed
        ]
        for wanted in (workdir.terraform_type, None):
            matching = [each for each in possible if library.terraform_type(each.identity)[0] == wanted]
            if len(matching) == 1:
                return matching[0]
        return None

    def find_or_add(self, target: Identity, may_add: bool, prefer_managed: bool = True) -> Subject | None:
        subject = self._by_uid.get(target.uid or "")
        if subject is None:
            namesakes = self._namesakes(target)
            fitting = [each for each in namesakes if not (target.uid and each.identity.uid)]
            if not fitting and any(each.resource for each in namesakes):
                return None  # about an earlier object of the same name
            fitting.sort(key=lambda each: bool(each.resource and each.resource.is_managed) != prefer_managed)
            subject = fitting[0] if fitting else self._add(target) if may_add else None
        if subject and subject.resource is None:
            subject.identity = subject.identity.completed_by(target)
        return subject

    def add_unnamed(self, trail: Trail) -> None:
        """Evidence that names only a kind goes to the resources of that kind that it fits best."""
        of_kind = [each for each in self.subjects if each.identity.kind and _may_be(each.identity, trail.target)]
        keys = {fold(change.key.partition(".")[0]) for diff in trail.diffs for change in diff.changes}
        fitting = [each for each in of_kind if each.resource and keys & set(map(fold, each.resource.for_provider))]
        updating = [each for each in fitting or of_kind if each.events or any(t.updates.count for t in each.trails)]
        for subject in (keys and (updating or fitting)) or of_kind or [self._add(trail.target)]:
            subject.trails.append(trail)


def _may_be(known: Identity, target: Identity) -> bool:
    pairs = ((known.group, target.group), (known.namespace, target.namespace), (known.kind, target.kind))
    return all(not one or not other or one.lower() == other.lower() for one, other in pairs)


def _freshness(item: KubeObject) -> tuple[int, int, bool]:
    return item.generation, integer(item.metadata.get("resourceVersion")), not item.described
