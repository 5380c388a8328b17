import pytest

from tools.cluster_lab import running_cluster


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """One API server for all tests. Use `empty_cluster`, or call `clear()`, so that scans see only their own."""
    with running_cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def empty_cluster(cluster):
    """`cluster`, without objects or pods before and after the test."""
    cluster.clear()
    yield cluster
    cluster.clear()
