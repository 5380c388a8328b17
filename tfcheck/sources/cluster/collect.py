"""Gather the evidence about the named resources, or about all of them."""

import math
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import NamedTuple

from msgspec.structs import replace

from tfcheck.knowledge.accounts import config_reference
from tfcheck.knowledge.kinds import cluster_scoped_group
from tfcheck.knowledge.schema_registry import SchemaRegistry
from tfcheck.knowledge.versions import package_serves
from tfcheck.knowledge.vocabulary import application_of
from tfcheck.model.activity import UPDATED, Event, Repeats
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError
from tfcheck.model.evidence import RawInput
from tfcheck.model.kube import UNNAMED, KubeObject
from tfcheck.model.outage import UNMATCHED_KIND
from tfcheck.model.progress import Progress
from tfcheck.model.report import Problem, reasons
from tfcheck.model.values import text
from tfcheck.parse.outages import outages_in
from tfcheck.sources.cluster import pods
from tfcheck.sources.cluster.api import Api, ApiError
from tfcheck.sources.cluster.compositions import add_composition_layer, add_plain_objects
from tfcheck.sources.cluster.definitions import Definitions
from tfcheck.sources.cluster.discovery import Kind, Kinds, UnknownKindError, selection
from tfcheck.sources.cluster.kubectl import Kubectl, KubectlError
from tfcheck.sources.cluster.objects import SOURCE, Cluster, Objects
from tfcheck.sources.cluster.related import Related, add_configs
from tfcheck.sources.cluster.visits import Visits
from tfcheck.sources.reader import Reader

_THREADS = 8


class _Sample(NamedTuple):
    objects: Objects
    subjects: list[KubeObject]
    events: list[Event]


def collect(options: ClusterOptions, progress: Progress, wanted: list[KubeObject], schemas: SchemaRegistry) -> RawInput:
    """The cluster's evidence. `wanted` are previewed manifests, which need not exist. `schemas` learns the CRDs."""
    with ExitStack() as stack:
        kubectl = Kubectl(options)
        api = Api(stack.enter_context(kubectl.proxy()), kubectl.deadline)
        pool = ThreadPoolExecutor(_THREADS)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        stack.callback(kubectl.close)
        try:
            cluster = Cluster(options, kubectl, api, Kinds(api), pool, progress, is_preview=bool(wanted))
            return _Collector(cluster, wanted, schemas).collect()
        except (ApiError, KubectlError) as error:
            raise TfcheckError(f"cannot read the cluster: {error}") from None


class _Collector:
    def __init__(self, cluster: Cluster, wanted: list[KubeObject], schemas: SchemaRegistry) -> None:
        self._cluster, self._wanted, self._schemas = cluster, wanted, schemas
        self._options, self._kubectl, self._api, self._kinds, pool, self._progress, _ = cluster
        self._definitions = Definitions(self._api, self._kinds, pool, schemas)
        self._reader = Reader()
        self._optional = [
            (kind, self._namespace_for(kind, each.namespace), each.name)
            for each in (item.identity for item in wanted if item.metadata.get("name"))
            if (kind := self._kinds.find(each.group, each.kind)) and kind.is_checked
        ]
        self._is_scan = not self._options.targets and not wanted
        self._is_everything = self._is_scan and not self._options.namespace and not self._options.selector

    def _namespace_for(self, kind: Kind, stated: str | None) -> str | None:
        return (stated or self._options.namespace or self._kubectl.default_namespace) if kind.namespaced else None

    def collect(self) -> RawInput:
        raw = self._reader.raw
        raw.kube_context, raw.access = self._options.context, self._kubectl.access(self._options)
        try:
            self._selection = selection(self._options.targets, self._kinds)
        except UnknownKindError as error:
            return self._of_an_inactive_kind(error)
        if seconds := self._options.watch_seconds:
            earlier = self._sample(RawInput())
            for _ in self._progress(range(math.ceil(seconds)), "Watching", math.ceil(seconds)):
                time.sleep(seconds / math.ceil(seconds))
        sample = self._sample(raw)
        if seconds:
            raw.watched = _updates_between(earlier, sample, seconds)
        raw.captured_at = time.time()
        managed = [item for item in sample.subjects if item.is_managed]
        neighbours = self._add_context(sample, managed)
        visits = Visits(self._cluster, self._reader)
        visits.begin(managed, neighbours, self._is_everything)
        # In one order, so that a finding that any of several siblings could carry goes to the same one.
        raw.objects = sorted(sample.objects.found.values(), key=lambda item: item.identity.path)
        raw.events = [*sample.events, *(sample.objects.events(neighbours, is_selected=False) if neighbours else ())]
        raw.context = sorted(sample.objects.found.keys() - {item.identity.uid for item in sample.subjects})
        self._definitions.learn([*raw.objects, *self._wanted])
        raw.problems += dict.fromkeys(
            Problem(item.source, f"the cluster does not serve {kind}.{item.identity.group}; is its provider installed?")
            for item in self._wanted
            if item.is_managed and not self._kinds.find(item.identity.group, kind := item.identity.kind)
        )
        visits.read()
        self._schemas.versions.add_images(visits.images)
        if self._options.reads_crossplane_version:
            self._schemas.versions.add_images(pods.crossplane_images(self._api))
        self._add_unmatched_kinds(sample.subjects)
        self._reader.finish()
        self._place_workdirs(raw, visits, sample, neighbours)
        managed += neighbours
        uids, names = {item.identity.uid for item in managed}, {"", *(item.identity.name for item in managed)}
        kinds = {(item.identity.kind or "").lower() for item in managed}
        raw.logs = [
            log
            for log in raw.logs
            if log.source == SOURCE
            or log.target.uid in uids
            or (not log.target.uid and log.target.name in names and (log.target.kind or "").lower() in kinds)
        ]
        return raw

    def _add_context(self, sample: _Sample, managed: list[KubeObject]) -> list[KubeObject]:
        """Fetch what explains the subjects. Returns the other resources whose events, logs and workdirs count too."""
        objects, subjects = sample.objects, sample.subjects
        if not subjects:
            return []
        tree = add_composition_layer(objects, subjects)
        add_configs(objects, managed)
        add_plain_objects(objects, subjects)
        if self._is_everything:
            return []
        self._definitions.learn(tree)
        return Related(objects, self._schemas).add(managed, sample.events)

    def _sample(self, raw: RawInput) -> _Sample:
        objects = Objects(self._cluster, raw, from_cache=self._is_everything)
        options, chosen = self._options, self._selection
        subjects = self._listed(objects)
        for kind, name in chosen.named:
            subjects += objects.named(kind, self._namespace_for(kind, None), name, may_be_absent=options.may_be_gone)
        subjects += [item for target in self._optional for item in objects.named(*target, may_be_absent=True)]
        subjects = list(dict.fromkeys([*subjects, *(self._affected(objects) if self._wanted else ())]))
        if self._wanted and not options.has_base:
            self._add_same_applications(objects, subjects)
        if not (subjects or self._is_everything or self._wanted or options.may_be_gone):
            raise TfcheckError(self._nothing_matches(raw.problems))
        return _Sample(objects, subjects, objects.events(subjects) if subjects else [])

    def _nothing_matches(self, problems: list[Problem]) -> str:
        if problems:
            return f"found no managed resource to check{reasons(*problems)}"
        options, namespace = self._options, self._namespace_of_kinds()
        words = [*options.targets, *(["-l", options.selector] if options.selector else [])]
        return f"no resource matches{''.join(f' {each}' for each in words)}" + (
            f" in namespace {namespace}" if namespace else ""
        )

    def _namespace_of_kinds(self) -> str | None:
        is_local = not self._options.all_namespaces and any(kind.namespaced for kind in self._selection.kinds)
        return self._options.namespace or (self._kubectl.default_namespace if is_local else None)

    def _affected(self, objects: Objects) -> list[KubeObject]:
        """What the manifests touch without naming it. Resources that may hold the same object come as context."""
        packages = [text(item.spec.get("package")) for item in self._wanted if item.is_provider]
        upgraded = [
            kind
            for kind in self._kinds.checked
            if kind.is_managed and any(package_serves(package, kind.group) for package in packages)
        ]
        found = objects.scan(upgraded, self._options.namespace, self._options.selector)
        by_kind = [(self._kinds.find(e.identity.group, e.identity.kind), e) for e in self._wanted if e.is_managed]
        wanted = {(cluster_scoped_group(kind.group), kind.kind) for kind, _ in by_kind if kind}
        kinds = [e for e in self._kinds.checked if e.is_managed and (cluster_scoped_group(e.group), e.kind) in wanted]
        composites = {item.composite_name for _, item in by_kind if item.name_in_composition}
        others = objects.scan(kinds, self._options.namespace)
        return found + [item for item in others if item.composite_name in composites]

    def _add_same_applications(self, objects: Objects, subjects: list[KubeObject]) -> None:
        """Add, as context, what is applied together with them. A kind that cannot be listed is left out."""
        if applications := set(filter(None, map(application_of, subjects))):
            everything = Objects(self._cluster, RawInput(), from_cache=True)
            everything.scan(self._kinds.checked, self._options.namespace)
            for uid, item in everything.found.items():
                if application_of(item) in applications:
                    objects.found.setdefault(uid, item)

    def _listed(self, objects: Objects) -> list[KubeObject]:
        options, chosen = self._options, self._selection
        within = [kind for kind in self._kinds.checked if kind.namespaced or not options.namespace]

        def scan(kinds: list[Kind], namespace: str | None = options.namespace) -> list[KubeObject]:
            return objects.scan(kinds, namespace, options.selector) if kinds else []

        if self._is_scan:
            return scan(within)
        found = scan(chosen.kinds, self._namespace_of_kinds())
        managed = [kind for kind in within if kind.is_managed]
        found += scan([kind for name in chosen.providers for kind in pods.kinds_of(self._api, managed, name)])
        users = scan(managed) if chosen.configs else []
        return found + [item for item in users if config_reference(item).name in chosen.configs]

    def _of_an_inactive_kind(self, error: UnknownKindError) -> RawInput:
        """Evidence for an inactive kind. No resource of it can exist, so a stand-in carries the finding."""
        raw, spelling = self._reader.raw, error.spelling.lower()
        self._add_inactive_kinds(lambda kind: f"{kind}.".lower().startswith(f"{spelling}."))
        if not raw.outages:
            raise error
        kind, _, group = raw.outages[0].serves[0].partition(".")
        body = {"apiVersion": f"{group}/", "kind": kind, "metadata": {"name": UNNAMED}, "spec": {"forProvider": {}}}
        raw.objects.append(KubeObject(SOURCE, body))
        return raw

    def _add_unmatched_kinds(self, subjects: list[KubeObject]) -> None:
        said = " ".join(each.message for item in subjects if not item.is_managed for each in item.conditions.values())
        if unmatched := {f"{kind}.{group}" for kind, group in UNMATCHED_KIND.findall(said)}:
            self._add_inactive_kinds(unmatched.__contains__)

    def _add_inactive_kinds(self, is_wanted: Callable[[str], bool]) -> None:
        """Add an outage for each inactive definition, which discovery omits. `is_wanted` is given `Kind.group`."""
        if kind := self._kinds.find("apiextensions.crossplane.io", "ManagedResourceDefinition"):
            with suppress(ApiError):  # it only sharpens a diagnosis
                listed = (KubeObject(SOURCE, each) for each in self._api.items(kind.path(kind.versions[0], None)))
                self._reader.raw.outages += (each for each in outages_in(listed) if is_wanted(each.serves[0]))

    def _place_workdirs(self, raw: RawInput, visits: Visits, sample: _Sample, neighbours: list[KubeObject]) -> None:
        uids = {item.identity.uid for item in (*sample.subjects, *neighbours)}
        orphans = self._orphans({each.uid for each in raw.workdirs if each.uid and each.uid not in uids}, sample)
        wanted, raw.workdirs = [each for each in raw.workdirs if each.uid in uids or each.uid in orphans], []
        for workdir in wanted:
            pod_name, _, folder = workdir.source.partition("/")
            pod, root = visits.roots[pod_name]
            path = f"{root.rstrip('/')}/{folder}"
            raw.workdirs.append(replace(workdir, pod=pod, path_in_pod=path, orphaned=workdir.uid not in uids))
            raw.no_workdir.pop(workdir.uid or "", None)

    def _orphans(self, unclaimed: set[str], sample: _Sample) -> set[str]:
        """The workdirs that have no resource. One may have been created since the listing, so it lists again."""
        if not unclaimed or not self._is_everything or sample.objects.unlisted:
            return set()
        again = Objects(self._cluster, RawInput())
        again.scan(self._kinds.checked, None)
        return set() if again.unlisted else unclaimed - again.found.keys()


def _updates_between(earlier: _Sample, later: _Sample, seconds: float) -> dict[str, Repeats]:
    """For each resource whose spec stood still, by how much its count of updates rose."""
    rise: Counter[str | None] = Counter()
    for sample, sign in ((earlier, -1), (later, 1)):
        for event in sample.events:
            if event.reason == UPDATED:
                rise[event.target.uid] += sign * event.count
    generations = {item.identity.uid: item.generation for item in earlier.subjects}
    return {
        uid: Repeats(max(rise[uid], 0), seconds, "--watch")
        for item in later.subjects
        if (uid := item.identity.uid) and generations.get(uid) == item.generation
    }
