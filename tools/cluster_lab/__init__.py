"""A real etcd and kube-apiserver on loopback, with a stand-in kubelet behind `kubectl exec` and `logs`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.cluster_lab.cluster import Cluster
from tools.cluster_lab.control_plane import control_plane
from tools.cluster_lab.kubelet import running_kubelet

__all__ = ["Cluster", "running_cluster"]


@contextmanager
def running_cluster(folder: Path) -> Iterator[Cluster]:
    """An empty cluster that keeps all its files in `folder`."""
    with control_plane(folder) as plane, running_kubelet(plane.certificate, plane.key) as kubelet:
        yield Cluster(folder, plane, kubelet)
