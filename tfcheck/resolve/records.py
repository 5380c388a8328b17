"""Give each record to its resource: by UID where both sides have a real one, otherwise by kind or type, and name."""

from collections.abc import Iterator

from msgspec.structs import replace

from tfcheck.knowledge.roles import ROLES
from tfcheck.knowledge.schema_registry import SchemaRegistry
from tfcheck.knowledge.vocabulary import tracker
from tfcheck.model.activity import Event, LogSummary
from tfcheck.model.evidence import Evidence, RawInput, Records, ResourceRecords
from tfcheck.model.fragment import NOBODY
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.paths import fold
from tfcheck.model.report import Problem
from tfcheck.model.values import JsonMap, integer, mapping
from tfcheck.model.workdir import Workdir
from tfcheck.resolve.index import ResourceIndex


def resolve(raw: RawInput, schemas: SchemaRegistry) -> Evidence:
    """The records by resource. Those that say most about their owner go first."""
    checked, others = _split(raw.objects)
    resolver = _Resolver(ResourceIndex(checked), schemas)
    resources, logs = resolver.index.resources, [*map(_named_by_its_config, raw.logs)]
    for item in sorted(checked, key=lambda each: (each.previous_spec is None, not each.is_live)):
        resolver.add_object(item)
    for workdir in raw.workdirs:
        resolver.add_workdir(workdir)
    for log in logs:
        if log.names_a_resource and (owner := resolver.find(log.target, may_add=True)):
            owner.logs.append(log)
    unplaced = [event for event in raw.events if not resolver.add_event(event)]
    if raw.fragments:
        from tfcheck.resolve.fragments import add_fragments

        add_fragments(raw.fragments, resolver.index, others)
        for event in unplaced:
            resolver.add_event(event)
    if not (resources or logs or raw.events):
        logs = [LogSummary(each.source, NOBODY) for each in raw.outages]  # whichever resources the provider serves
    for log in logs:
        if not log.names_a_resource:
            resolver.add_unnamed(log)
    for each in resources:
        each.identity = replace(each.identity, kind=schemas.spelled_kind(each.identity) or each.identity.kind)
        _put_latest_first(each)
    _add_answers(raw, resources)
    return Evidence(
        resources,
        others,
        raw.outages,
        raw.problems,
        [*raw.skipped, *(note for each in resources for note in _other_copies(each))],
        raw.captured_at,
        raw.kube_context,
        raw.access,
    )


def _other_copies(records: ResourceRecords) -> Iterator[Problem]:
    """A note on each copy of the object that is not checked, and whose arguments differ."""
    for copy in records.superseded:
        kept = records.resource if copy.is_live else records.authored or records.resource
        ours, theirs = _arguments(kept) if kept and kept.previous_spec is None else {}, _arguments(copy)
        if ours and (names := sorted(name for name in ours.keys() | theirs if ours.get(name) != theirs.get(name))):
            differing = f"The copy that was not checked differs in {', '.join(names)}"
            yield Problem(copy.source, f"{copy.identity.label} is given more than once. {differing}")


def _arguments(item: KubeObject) -> JsonMap:
    return {name: value for name, value in (item.spec | item.for_provider).items() if name != "forProvider"}


class _Resolver:
    def __init__(self, index: ResourceIndex, schemas: SchemaRegistry) -> None:
        self.index, self._schemas = index, schemas

    def add_object(self, item: KubeObject) -> None:
        identity = self.index.unmasked(item.identity)
        owner = self.index.with_uid(identity.uid)
        if not identity.uid and identity.name:
            owner = next((each for each in self.index.namesakes(identity) if not _are_two(each.resource, item)), None)
        if owner is None or owner.resource is None:
            self.index.add(identity).resource = item
        elif (owner.resource.is_live or owner.resource.previous_spec is not None) and not item.is_live:
            owner.superseded += filter(None, [owner.authored])
            owner.authored = item
        elif _is_later(item, owner.resource):
            owner.superseded.append(owner.resource)
            owner.identity, owner.resource = identity.completed_by(owner.identity), item
        else:
            owner.superseded.append(item)

    def add_workdir(self, workdir: Workdir) -> None:
        identity = self.index.unmasked(Identity(None, None, None, workdir.name, workdir.uid))
        owner = self.index.with_uid(identity.uid or (workdir.state.lineage if workdir.state else ""))
        (owner or self._of_type(workdir, identity.uid) or self.index.add(identity)).workdirs.append(workdir)

    def _of_type(self, workdir: Workdir, uid: str | None) -> ResourceRecords | None:
        # Two different UIDs are two resources, such as a deleted one and its successor.
        possible = [
            each
            for each in self.index.named(workdir.name)
            if each.resource and not (uid and each.identity.uid) and each.resource.is_managed
        ]
        for wanted in (workdir.terraform_type, None):
            matching = [each for each in possible if self._schemas.terraform_type(each.identity)[0] == wanted]
            if len(matching) == 1:
                return matching[0]
        return None

    def add_event(self, event: Event) -> bool:
        """Whether it is about a resource. Only one of Crossplane's own events is proof that a resource exists."""
        owner = self.find(event.target, event.is_crossplanes, prefer_managed=not event.is_about_a_composite)
        if owner:
            owner.events.append(event)
        return owner is not None

    def find(self, target: Identity, may_add: bool, prefer_managed: bool = True) -> ResourceRecords | None:
        target = self.index.unmasked(target)
        owner = self.index.with_uid(target.uid)
        if owner is None:
            namesakes = self.index.namesakes(target)
            fitting = [each for each in namesakes if not (target.uid and each.identity.uid)]
            if not fitting and (not may_add or any(each.resource for each in namesakes)):
                return None  # it may be about an earlier object of the same name
            fitting.sort(key=lambda each: bool(each.resource and each.resource.is_managed) != prefer_managed)
            owner = fitting[0] if fitting else self.index.add(target)
        if owner.resource is None:
            owner.identity = owner.identity.completed_by(target)
        return owner

    def add_unnamed(self, log: LogSummary) -> None:
        """Give a log that names only a kind to the resources of that kind that it fits best."""
        of_kind = [e for e in self.index.resources if e.identity.kind and e.identity.may_be_of_kind(log.target)]
        keys = {fold(change.key.partition(".")[0]) for diff in log.diffs for change in diff.changes}
        fitting = [each for each in of_kind if each.resource and keys & set(map(fold, each.resource.for_provider))]
        updating = [each for each in fitting or of_kind if each.events or any(e.updates.count for e in each.logs)]
        for owner in (keys and (updating or fitting)) or of_kind or [self.index.add(log.target)]:
            owner.logs.append(log)


def _split(objects: list[KubeObject]) -> tuple[list[KubeObject], list[KubeObject]]:
    """The objects that are checked, and the others."""
    owners = {(owner.kind, owner.name) for item in objects if item.is_managed and (owner := item.controller)}
    checked: list[KubeObject] = []
    others: list[KubeObject] = []
    for item in objects:
        kind, name = item.identity.kind, item.identity.name
        is_checked = item.is_managed or item.is_composite or (kind, name) in owners or tracker(kind)
        (checked if is_checked else others).append(item)
    return checked, others


def _named_by_its_config(log: LogSummary) -> LogSummary:
    """The log with the name and type of the resource whose main.tf.json a diagnostic quoted."""
    for terraform_type, named in mapping(mapping(log.quoted_config).get("resource")).items():
        for name in mapping(named):
            log = replace(log, terraform_type=terraform_type, target=replace(log.target, name=name))
    return log


def _add_answers(raw: Records, resources: list[ResourceRecords]) -> None:
    # The key of a resource with no UID may end in a Terraform type that only the schema registry told.
    cloud, context = {key.rpartition("/")[0]: each for key, each in raw.cloud.items()} | raw.cloud, set(raw.context)
    for each in resources:
        key = each.stored_key
        each.cloud, each.watched, each.no_workdir = cloud.get(key), raw.watched.get(key), raw.no_workdir.get(key)
        each.unread = raw.unread.get(key, [])
        each.terraform = raw.terraform.get(each.workdirs[0].key) if each.workdirs else None
        each.is_context = key in context


def _are_two(one: KubeObject | None, other: KubeObject) -> bool:
    """Whether two namesakes were made at different times, or stand for different external resources."""

    def marks(item: KubeObject) -> tuple[object, ...]:
        return item.metadata.get("creationTimestamp"), *map(item.at_provider.get, ROLES.identifiers)

    return one is not None and any(a and b and a != b for a, b in zip(marks(one), marks(other), strict=True))


def _is_later(one: KubeObject, other: KubeObject) -> bool:
    def marks(item: KubeObject) -> tuple[float, ...]:
        version = integer(item.metadata.get("resourceVersion"))
        return version, item.generation, item.last_change, 1 if item.described else 2

    differing = (a > b for a, b in zip(marks(one), marks(other), strict=True) if a and b and a != b)
    return next(differing, one.source > other.source)


def _put_latest_first(records: ResourceRecords) -> None:
    """Sort its workdirs. Of copies with one state, the latest is the one that was saved beside the manifest."""
    beside = set(records.resource.source.split("/")) if records.resource else set()

    def lateness(copy: Workdir) -> tuple[int, int, str]:
        return copy.state.serial if copy.state else -1, len(beside.intersection(copy.source.split("/"))), copy.source

    records.workdirs.sort(key=lateness, reverse=True)
