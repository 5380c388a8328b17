"""Gather the evidence about the named resources, or about all of them."""

import math
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

from tfcheck.knowledge.library import Library
from tfcheck.model.activity import UPDATED, Event, Repeats
from tfcheck.model.cluster import ClusterOptions
from tfcheck.model.errors import TfcheckError
from tfcheck.model.evidence import RawInput
from tfcheck.model.kube import Identity, KubeObject
from tfcheck.model.progress import Progress
from tfcheck.model.report import Problem
from tfcheck.model.workdir import NoWorkdir, Pod
from tfcheck.sources.cluster import pod_files, pods
from tfcheck.sources.cluster.api import Api, ApiError
from tfcheck.sources.cluster.definitions import Definitions
from tfcheck.sources.cluster.discovery import Kind, Kinds
from tfcheck.sources.cluster.kubectl import Kubectl, KubectlError
from tfcheck.sources.cluster.objects import SOURCE, Objects
from tfcheck.sources.reader import Reader

_THREADS = 8
_MOST_NAMED_FOLDERS = 200
_POD_NOT_FOUND = "the provider pod was not found; --pod NAMESPACE/NAME names it"


class _Sample(NamedTuple):
    objects: Objects
    subjects: list[KubeObject]
    events: list[Event]


def collect(options: ClusterOptions, progress: Progress, wanted: list[Identity], library: Library) -> RawInput:
    """`wanted` names further resources, which need not exist. The library learns from the cluster."""
    with ExitStack() as stack:
        kubectl = Kubectl(options)
        api = Api(stack.enter_context(kubectl.proxy()))
        pool = ThreadPoolExecutor(_THREADS)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        stack.callback(kubectl.close)
        try:
            return _Collector(options, kubectl, api, pool, progress, wanted, library).collect()
        except (ApiError, KubectlError) as error:
            raise TfcheckError(f"cannot read the cluster: {error}") from None


class _Collector:
    def __init__(
        self,
        options: ClusterOptions,
        kubectl: Kubectl,
        api: Api,
        pool: Executor,
        progress: Progress,
        wanted: list[Identity],
        library: Library,
    ) -> None:
        self._options, self._kubectl, self._api, self._pool, self._progress = options, kubectl, api, pool, progress
        self._kinds = Kinds(api)
        self._library, self._definitions = library, Definitions(api, self._kinds, pool, library)
        self._reader = Reader()
        self._targets = [self._parse(target) for target in options.targets]
        self._optional = [
            (kind, self._namespace_for(kind, each.namespace), each.name)
            for each in wanted
            if (kind := self._kinds.find(each.group, each.kind)) and kind.is_checked
        ]
        self._is_scan = not options.targets and not wanted

    def _parse(self, target: str) -> tuple[Kind, str | None, str]:
        spelling, slash, name = target.partition("/")
        if not (spelling and slash and name):
            raise TfcheckError(f"{target} is not of the form KIND[.GROUP]/NAME")
        kind = self._kinds.resolve(spelling)
        return kind, self._namespace_for(kind, None), name

    def _namespace_for(self, kind: Kind, stated: str | None) -> str | None:
        return (stated or self._options.namespace or self._kubectl.default_namespace()) if kind.namespaced else None

    def collect(self) -> RawInput:
        raw = self._reader.raw
        if seconds := self._options.watch_seconds:
            earlier = self._sample(RawInput())
            for _ in self._progress(range(math.ceil(seconds)), "Watching", math.ceil(seconds)):
                time.sleep(seconds / math.ceil(seconds))
        sample = self._sample(raw)
        raw.captured_at = time.time()
        if seconds:
            raw.watched = _updates_between(earlier, sample, seconds)
        raw.captured_at = time.time()
        raw.objects, raw.events = list(sample.objects.found.values()), sample.events
        raw.context = sorted(sample.objects.found.keys() - {item.identity.uid for item in sample.subjects})
        managed = [item for item in sample.subjects if item.is_managed]
        self._definitions.learn(managed)
        roots = self._visit_pods(managed) if managed or self._is_scan else {}
        self._reader.finish()
        self._place_workdirs(raw, roots, sample)
        uids, names = {item.identity.uid for item in managed}, {"", *(item.identity.name for item in managed)}
        kinds = {(item.identity.kind or "").lower() for item in managed}
        raw.trails = [
            trail
            for trail in raw.trails
            if trail.source == SOURCE
            or trail.target.uid in uids
            or (not trail.target.uid and trail.target.name in names and (trail.target.kind or "").lower() in kinds)
        ]
        return raw

    def _sample(self, raw: RawInput) -> _Sample:
        objects = Objects(self._api, self._kinds, self._pool, raw, self._definitions)
        if self._is_scan:
            subjects = objects.scan(self._options.namespace, self._progress)
        else:
            subjects = [item for target in self._targets for item in objects.named(*target)]
            subjects += [item for target in self._optional for item in objects.named(*target, may_be_absent=True)]
        return _Sample(objects, subjects, objects.events(subjects) if subjects else [])

    def _visit_pods(self, managed: list[KubeObject]) -> dict[str, tuple[Pod, str]]:
        """Read each pod's workdirs and log. Returns each pod, and its temp folder, by name."""
        served = self._pods_for(managed)
        self._library.versions.add_images(provider.image for provider in served)
        everything = self._is_scan and not self._options.namespace

        def copy(provider: pods.ProviderPod) -> pod_files.Copy | Exception:
            uids = [item.identity.uid or "" for item in served[provider]]
            try:
                return pod_files.copy_workdirs(
                    self._kubectl, provider.pod, () if everything or len(uids) > _MOST_NAMED_FOLDERS else uids
                )
            except (pod_files.NoShellError, KubectlError) as error:
                return error

        running = [provider for provider in served if not provider.trouble]
        copies = dict(
            zip(running, self._progress(self._pool.map(copy, running), "Reading workdirs", len(running)), strict=True)
        )
        roots = {}
        for provider in self._progress(served, "Reading logs", len(served)):
            pod, copied = provider.pod, copies.get(provider)
            if isinstance(copied, pod_files.Copy):
                pod_files.add_copy(self._reader, pod, copied)
                roots[pod.name] = pod, copied.root
                reason = f"pod {pod.name} keeps none for it, as is normal when Terraform runs in process"
            elif isinstance(copied, pod_files.NoShellError):
                reason = f"the image of pod {pod.name} has no shell"
            else:
                reason = f"exec failed: {copied}" if copied else f"the provider is not running: {provider.trouble}"
                self._fail(f"pod/{pod.name}", reason)
            is_fault = not isinstance(copied, pod_files.Copy | pod_files.NoShellError)
            self._note(served[provider], NoWorkdir(reason, is_fault, pod))
            if served[provider]:
                self._read_logs(provider)
        return roots

    def _pods_for(self, managed: list[KubeObject]) -> dict[pods.ProviderPod, list[KubeObject]]:
        if self._options.pod:
            return {pods.chosen_pod(self._api, self._options.pod): managed}
        by_kind: dict[Kind, list[KubeObject]] = {}
        if self._is_scan and not self._options.namespace:  # a kind's last resource may have left a workdir behind
            by_kind = {kind: [] for kind in self._kinds.checked if kind.is_managed}
        for item in managed:
            if kind := self._kinds.find(item.identity.group, item.identity.kind):
                by_kind.setdefault(kind, []).append(item)
        served: dict[pods.ProviderPod, list[KubeObject]] = {}
        try:
            revisions = pods.revisions_of(self._api, list(by_kind))
        except ApiError as error:
            self._fail(SOURCE, f"the provider pod was not found: {error}")
            self._note(managed, NoWorkdir(_POD_NOT_FOUND, is_fault=True))
            return served
        names = sorted(set(revisions.values()))
        active = dict(zip(names, self._pool.map(self._active_pods, names), strict=True))
        for kind, items in by_kind.items():
            revision = revisions.get(kind.name)
            if revision is None:
                self._note(
                    items, NoWorkdir("no ProviderRevision controls its CRD; --pod names its pod", is_fault=False)
                )
                continue
            found = active[revision]
            if found and not isinstance(found, ApiError):
                for provider in found:
                    served.setdefault(provider, []).extend(items)
            elif items:
                reason = (
                    f"its pod was not found: {found}" if found else "it has no pod, so nothing reconciles its resources"
                )
                self._fail(f"providerrevision/{revision}", reason)
                self._note(
                    items,
                    NoWorkdir(_POD_NOT_FOUND if found else f"ProviderRevision {revision} has no pod", is_fault=True),
                )
        return served

    def _active_pods(self, revision: str) -> list[pods.ProviderPod] | ApiError:
        try:
            return pods.active_pods(self._api, revision)
        except ApiError as error:
            return error

    def _read_logs(self, provider: pods.ProviderPod) -> None:
        for previous in (True, False) if provider.restarts else (False,):
            try:
                pod_files.read_log(self._kubectl, self._reader, provider.pod, previous)
            except KubectlError as error:
                # The kubelet may have dropped the previous log, and a stopped container has no current one.
                if "forbidden" in str(error).lower() or not (previous or provider.trouble):
                    self._fail(f"pod/{provider.pod.name}", f"its log was not read: {error}")

    def _place_workdirs(self, raw: RawInput, roots: dict[str, tuple[Pod, str]], sample: _Sample) -> None:
        uids = {item.identity.uid for item in sample.subjects}
        orphans = self._orphans({each.uid for each in raw.workdirs if each.uid and each.uid not in uids}, sample)
        raw.workdirs = [each for each in raw.workdirs if each.uid in uids or each.uid in orphans]
        for workdir in raw.workdirs:
            pod_name, _, folder = workdir.source.partition("/")
            workdir.pod, root = roots[pod_name]
            workdir.path_in_pod, workdir.orphaned = f"{root.rstrip('/')}/{folder}", workdir.uid not in uids
            raw.no_workdir.pop(workdir.uid or "", None)

    def _orphans(self, unclaimed: set[str], sample: _Sample) -> set[str]:
        """A resource may have been created since the listing, so only a second one shows that there is none."""
        if not unclaimed or not self._is_scan or self._options.namespace or sample.objects.unlisted:
            return set()
        again = Objects(self._api, self._kinds, self._pool, RawInput(), self._definitions)
        again.scan(None, self._progress)
        return set() if again.unlisted else unclaimed - again.found.keys()

    def _fail(self, source: str, message: str) -> None:
        if Problem(source, message) not in self._reader.raw.problems:
            self._reader.raw.problems.append(Problem(source, message))

    def _note(self, items: list[KubeObject], why: NoWorkdir) -> None:
        self._reader.raw.no_workdir.update((item.identity.uid or "", why) for item in items)


def _updates_between(earlier: _Sample, later: _Sample, seconds: float) -> dict[str, Repeats]:
    """For each resource whose spec stood still, by how much its count of updates rose."""

    def counts(sample: _Sample) -> dict[str | None, int]:
        totals: dict[str | None, int] = {}
        for event in sample.events:
            totals[event.target.uid] = totals.get(event.target.uid, 0) + event.count * (event.reason == UPDATED)
        return totals

    before, after = counts(earlier), counts(later)
    generations = {item.identity.uid: item.generation for item in earlier.subjects}
    return {
        uid: Repeats(max(after.get(uid, 0) - before.get(uid, 0), 0), seconds, "--watch")
        for item in later.subjects
        if (uid := item.identity.uid) and generations.get(uid) == item.generation
    }
