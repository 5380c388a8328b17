"""Start real providers in a lab cluster."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import yaml

from tfcheck.model.values import JsonMap
from tools.cluster_lab import Cluster, manifests
from tools.cluster_lab.container import Container
from tools.moto_server import moto_server
from tools.upjet import image
from tools.upjet.build import PROVIDERS, built
from tools.upjet.clouds import AwsCloud, ToyCloud
from tools.upjet.managed import Managed
from tools.upjet.pod import NAMESPACE, ProviderPod

FLAGS = ("--debug", "--poll=3s")


class Provider:
    """A running provider with its cloud, and a ProviderConfig `default` for each scope."""

    def __init__(self, cluster: Cluster, name: str, pod: ProviderPod, cloud: ToyCloud | AwsCloud) -> None:
        self.cluster, self.name, self.pod, self.cloud = cluster, name, pod, cloud
        self._made: list[JsonMap] = []
        self.secret = self.add_secret(f"{name}-credentials", {"credentials": json.dumps(cloud.credentials)})
        self.add_config("default")

    def create(self, kind: str, name: str, spec: JsonMap, metadata: JsonMap | None = None) -> Managed:
        """With a namespace in `metadata`, it is of the namespaced kind."""
        group = next(each["group"] for each in PROVIDERS[self.name]["kinds"].values() if each["kind"] == kind)
        metadata = {"name": name, **(metadata or {})}
        api_version = _api_version(group, namespaced="namespace" in metadata)
        document = {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}
        return self.follow(self.cluster.create(document))

    def follow(self, created: JsonMap) -> Managed:
        """A resource that is in the cluster already. It ends with this provider."""
        self._made.append(created)
        return Managed(self.cluster, self.pod, created)

    def add(self, document: JsonMap) -> JsonMap:
        """Create an object that ends with this provider."""
        self._made.append(self.cluster.create(document))
        return self._made[-1]

    def add_secret(self, name: str, values: dict[str, str], namespace: str = NAMESPACE) -> JsonMap:
        metadata = {"name": name, "namespace": namespace}
        return self.add({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": values})

    def add_config(self, name: str) -> None:
        secret = {"name": self.secret["metadata"]["name"], "namespace": NAMESPACE, "key": "credentials"}
        spec = {"settings": self.cloud.settings, "credentials": {"source": "Secret", "secretRef": secret}}
        for kind, namespaced in (("ProviderConfig", False), ("ClusterProviderConfig", True)):
            api_version = _api_version(self.name, namespaced)
            self.add({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})

    def stop(self) -> None:
        self.pod.stop()  # first, so that no controller puts a finalizer back
        for document in self._made:
            self.cluster.delete(document)


@contextmanager
def running_provider(cluster: Cluster, name: str, flags: Sequence[str] = FLAGS) -> Iterator[Provider]:
    """`name` is toycli, toysdk, toyfw or aws. A cluster runs one of each at a time, since they own their kinds."""
    revision = f"provider-{name}-1a2b3c"
    cluster.install(*_crds(name, revision))
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=cluster.folder))
        stack.callback(shutil.rmtree, folder)
        container = Container(image.provider_root(folder / "root", name, cluster.kubeconfig()))
        container.environment |= image.ENVIRONMENT
        cloud: ToyCloud | AwsCloud
        if name == "aws":
            cloud = AwsCloud(stack.enter_context(moto_server()))
            container.environment["AWS_ENDPOINT_URL"] = cloud.endpoint
        else:
            cloud = ToyCloud(container.root / "cloud")
        pod = ProviderPod(cluster, revision, container, [f"--provider={name}", *flags])
        stack.callback(pod.stop)
        provider = Provider(cluster, name, pod, cloud)
        stack.callback(provider.stop)
        yield provider


def _api_version(group: str, namespaced: bool) -> str:
    return f"{group}{'.m' if namespaced else ''}.upbound.io/v1beta1"


@cache
def _crds(name: str, revision: str) -> list[JsonMap]:
    crds = [yaml.safe_load(path.read_text()) for path in (built() / "crds").glob(f"*{name}.*")]
    for crd in crds:
        crd["metadata"]["ownerReferences"] = manifests.revision_owners(revision)
    return [
        *crds,
        manifests.crd("ProviderConfig", _api_version(name, False), revision, "provider"),
        manifests.crd("ClusterProviderConfig", _api_version(name, True), revision, "provider"),
        manifests.crd("ProviderConfig", _api_version(name, True), revision, "provider", namespaced=True),
    ]
