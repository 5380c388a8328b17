"""Visit the pods that serve some resources: their health, their workdirs and their logs."""

import io
from concurrent.futures import Future
from contextlib import suppress

from msgspec.structs import replace

from tfcheck.model.kube import PROVIDER_META, KubeObject
from tfcheck.model.outage import Outage
from tfcheck.model.report import Problem
from tfcheck.model.workdir import NoWorkdir, Pod
from tfcheck.parse.outages import outages_in, pod_outage
from tfcheck.sources.cluster import pods
from tfcheck.sources.cluster.api import ApiError
from tfcheck.sources.cluster.kubectl import KubectlError
from tfcheck.sources.cluster.objects import SOURCE, Cluster
from tfcheck.sources.cluster.pod_files import Copy, NoShellError, copy_workdirs
from tfcheck.sources.files import File
from tfcheck.sources.reader import Reader

_MOST_NAMED_FOLDERS = 200
_LOG_LINES = 50_000
_POD_NOT_FOUND = "the provider pod was not found; --pod NAMESPACE/NAME names it"


class Visits:
    def __init__(self, cluster: Cluster, reader: Reader) -> None:
        self._options, self._kubectl, self._api, self._kinds, self._pool, self._progress, _ = cluster
        self._reader = reader
        self.images: list[str] = []
        self.roots: dict[str, tuple[Pod, str]] = {}
        """Each pod that was copied from, and its temp folder, by name."""
        self._served: dict[pods.ProviderPod, list[KubeObject]] = {}
        self._copying: dict[pods.ProviderPod, Future[Copy]] = {}

    def begin(self, managed: list[KubeObject], neighbours: list[KubeObject], everything: bool) -> None:
        """Find the pods and start to copy. Neighbours' workdirs come along; with `everything`, all others too."""
        self._served = self._pods_for(managed, everything) if managed or everything else {}
        for provider, items in self._served.items():
            self.images.append(provider.image)
            uids = [item.identity.uid or "" for item in (*items, *neighbours)]
            folders = () if everything or len(uids) > _MOST_NAMED_FOLDERS else uids
            if not provider.trouble:
                self._copying[provider] = self._pool.submit(copy_workdirs, self._kubectl, provider.pod, folders)

    def read(self) -> None:
        served = self._served
        in_use = [provider for provider in served if served[provider]]
        logged = {each: self._read_logs(each) for each in self._progress(in_use, "Reading logs", len(in_use))}
        for provider, items in self._progress(served.items(), "Reading workdirs", len(served)):
            if provider.trouble:
                self._note(items, NoWorkdir(f"the provider is not running: {provider.trouble}", True, provider.pod))
            else:
                self._read_workdirs(provider.pod, self._copying.pop(provider), items)
            troubles = list(pod_outage(provider.manifest))
            # A crash in the log is as old, and as much over, as the pod says.
            for crash in logged.get(provider, []) if troubles else []:
                troubles.append(replace(troubles[0], source=crash.source, trouble=crash.trouble, detail=crash.detail))
            self._add_outages(troubles, items)

    def _read_workdirs(self, pod: Pod, copying: Future[Copy], items: list[KubeObject]) -> None:
        """Read the copy, and note for each resource what it means if its workdir is not there."""
        try:
            copy = copying.result()
        except NoShellError:
            reason = f"the image of pod {pod.name} has no shell"
        except KubectlError as error:
            reason = "no workdir, since nothing shows that Terraform runs for this resource"
            if deprived := list(filter(_keeps_a_workdir, items)):
                self._fail(f"pod/{pod.name}", f"exec failed: {error}")
                self._note(deprived, NoWorkdir(f"exec failed: {error}", True, pod))
                items = [item for item in items if not _keeps_a_workdir(item)]
        else:
            reason = f"pod {pod.name} has no workdir for it, which is normal when Terraform runs in process"
            self.roots[pod.name] = pod, copy.root
            for name, content in copy.files.items():
                self._reader.read_guarded(File.of(f"{pod.name}/{name}", io.BytesIO(content)))
        self._note(items, NoWorkdir(reason, False, pod))

    def _pods_for(self, managed: list[KubeObject], everything: bool) -> dict[pods.ProviderPod, list[KubeObject]]:
        if self._options.pod:
            return {pods.chosen_pod(self._api, self._options.pod): managed}
        try:
            by_revision = self._by_revision(managed, everything)
        except ApiError as error:
            self._fail(SOURCE, f"the provider pod was not found: {error}")
            self._note(managed, NoWorkdir(_POD_NOT_FOUND, is_fault=True))
            return {}
        searches = {revision: self._pool.submit(pods.active_pods, self._api, revision) for revision in by_revision}
        served: dict[pods.ProviderPod, list[KubeObject]] = {}
        for revision, items in by_revision.items():
            if items:
                self._add_revision_outages(revision, items)
            try:
                found = searches[revision].result()
            except ApiError as error:
                if items:
                    self._fail(f"providerrevision/{revision}", f"its pod was not found: {error}")
                    self._note(items, NoWorkdir(_POD_NOT_FOUND, is_fault=True))
                continue
            served |= dict.fromkeys(found, items)
            if items and not found:
                self._add_outages([Outage("pods", revision, "no-pod")], items)
                self._note(items, NoWorkdir(f"ProviderRevision {revision} has no pod", is_fault=True))
        return served

    def _by_revision(self, managed: list[KubeObject], everything: bool) -> dict[str, list[KubeObject]]:
        """The resources that each ProviderRevision serves."""
        kinds = {item: kind for item in managed if (kind := self._kinds.find(item.identity.group, item.identity.kind))}
        # A kind's last resource may have left a workdir behind.
        others = [kind for kind in self._kinds.checked if kind.is_managed and everything]
        revisions = pods.revisions_of(self._api, list(dict.fromkeys([*others, *kinds.values()])))
        by_revision: dict[str, list[KubeObject]] = {name: [] for name in sorted(revisions.values())}
        for item, kind in kinds.items():
            if kind.name in revisions:
                by_revision[revisions[kind.name]].append(item)
            else:
                self._note([item], NoWorkdir("no ProviderRevision controls its CRD; --pod names its pod", False))
        return by_revision

    def _read_logs(self, provider: pods.ProviderPod) -> list[Outage]:
        """Returns the crashes in them."""
        pod, outages, before = provider.pod, self._reader.raw.outages, len(self._reader.raw.outages)
        path = f"/api/v1/namespaces/{pod.namespace}/pods/{pod.name}/log"
        for previous in (True, False) if provider.restarts else (False,):
            which = {"previous": "true"} if previous else {}
            try:
                with self._api.stream(path, container=pod.container, tailLines=_LOG_LINES, **which) as stream:
                    self._reader.stream_log(f"{pod.name}{'.previous' if previous else ''}.log", stream)
            except ApiError as error:
                # The kubelet may have dropped the previous log, and a stopped container has no current one.
                if "forbidden" in str(error).lower() or not (previous or provider.trouble):
                    self._fail(f"pod/{pod.name}", f"its log was not read: {error}")
        crashes, outages[before:] = outages[before:], []
        return crashes

    def _add_revision_outages(self, revision: str, items: list[KubeObject]) -> None:
        if kind := self._kinds.find("pkg.crossplane.io", "ProviderRevision"):
            with suppress(ApiError):  # it only sharpens a diagnosis
                package = KubeObject(SOURCE, self._api.get(kind.path(kind.versions[0], None, revision)))
                self._add_outages(list(outages_in([package])), items)

    def _add_outages(self, outages: list[Outage], items: list[KubeObject]) -> None:
        kinds = sorted({f"{item.identity.kind}.{item.identity.group}" for item in items})
        for outage in outages:
            if kinds:
                self._reader.raw.outages.append(replace(outage, serves=kinds))
            elif not outage.runs_again:
                self._fail(outage.provider, f"it serves no resource, and is not running: {outage.detail}")

    def _fail(self, source: str, message: str) -> None:
        if Problem(source, message) not in self._reader.raw.problems:
            self._reader.raw.problems.append(Problem(source, message))

    def _note(self, items: list[KubeObject], why: NoWorkdir) -> None:
        self._reader.raw.no_workdir.update((item.identity.uid or "", why) for item in items)


def _keeps_a_workdir(item: KubeObject) -> bool:
    """Whether it shows the signs that only upjet's Terraform CLI client leaves."""
    return PROVIDER_META in item.annotations or "AsyncOperation" in item.conditions
