"""CRDs as catalogues to keep, one for each provider."""

from collections.abc import Iterable

from tfcheck.knowledge.catalogue import CRD, UNKNOWN_VERSION, Learned
from tfcheck.knowledge.kinds import cluster_scoped_group
from tfcheck.knowledge.learn.crds import CrdMembers
from tfcheck.knowledge.releases import provider_of_group
from tfcheck.model.values import JsonMap


def catalogues_from_crds(documents: Iterable[JsonMap], version: str = "") -> list[Learned]:
    """Empty when no managed resource's CRD is among the documents."""
    by_source: dict[str, dict[str, JsonMap]] = {}
    for name, member in CrdMembers(documents).items():
        group = cluster_scoped_group(name.partition("/")[0])
        provider = provider_of_group(group)
        by_source.setdefault(provider.source if provider else group.partition(".")[2], {})[name] = member
    return [Learned(source, version or UNKNOWN_VERSION, CRD, members) for source, members in by_source.items()]
