"""What to collect from a cluster."""

from collections.abc import Sequence
from typing import NamedTuple


class ClusterOptions(NamedTuple):
    targets: Sequence[str] = ()
    """Each `KIND[.GROUP]/NAME`. None means every managed resource."""
    kubeconfig: str | None = None
    context: str | None = None
    namespace: str | None = None
    pod: str | None = None
    """`[NAMESPACE/]NAME` of the provider pod, in place of the one that the CRD leads to."""
    watch_seconds: float = 0
