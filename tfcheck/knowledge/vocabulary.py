"""Small tables that hold for every provider."""

from enum import StrEnum
from functools import lru_cache

from tfcheck.knowledge import table
from tfcheck.model.kube import KubeObject
from tfcheck.model.paths import fold
from tfcheck.model.values import JsonMap, mapping, text


class StatusVerdict(StrEnum):
    """The gravest first."""

    FAILED = "failed"
    DEGRADED = "degraded"
    BUSY = "busy"


def has_no_cloud(terraform_type: str) -> bool:
    """Whether the type's provider keeps its objects in the state alone."""
    return terraform_type.startswith(("random_", "tls_", "time_", "null_"))


def is_namespaced(group: str, kind: str) -> bool:
    """Whether the kind is known to be namespaced."""
    return kind in table("kubernetes")["namespaced"].get(group, ())


def tracker(kind: str | None) -> JsonMap:
    """How objects of this kind list the others that they watch. Empty for most kinds."""
    return mapping(table("kubernetes")["trackers"].get(kind))


@lru_cache(maxsize=8192)
def is_status_field(name: str) -> bool:
    statuses, folded = table("statuses"), fold(name)
    return folded.endswith(tuple(statuses["fields"])) and not any(word in folded for word in statuses["unless_named"])


@lru_cache(maxsize=8192)
def is_message_field(name: str) -> bool:
    return fold(name).endswith(tuple(table("statuses")["messages"])) and fold(name) != "description"


def is_good_status(value: str) -> bool:
    return fold(value) in table("statuses")["good"]


@lru_cache(maxsize=1024)
def status_verdict(value: str) -> StatusVerdict | None:
    """What a status word of the cloud means. None if it is good, or not known."""
    folded = fold(value) if len(value) < 60 and not value.lower().startswith("no") else ""
    matching = (each for each in table("statuses")["verdict"] if any(word in folded for word in each["words"]))
    return next((StatusVerdict(each["name"]) for each in matching), None)


def has_no_ready_condition(group: str, kind: str) -> bool:
    known = table("kubernetes")
    return kind in known["without_ready"] or (group in known["built_in_groups"] and kind not in ("Pod", "Node"))


def is_plain_kind(kind: str) -> bool:
    """Whether a kind of this name is a well-known one that is neither a managed resource nor a composite."""
    known = table("kubernetes")
    return kind in known["without_ready"] or any(kind in kinds for kinds in known["namespaced"].values())


def application_of(resource: KubeObject) -> str:
    """Its Kustomization, Application or Helm release, such as `Kustomization flux-system/apps`. Empty if unmarked."""
    marks = {**resource.labels, **resource.annotations}
    for each in table("remedies")["application"]:
        if name := text(marks.get(each["name"])).partition(":")[0]:
            return f"{each['kind']} {'/'.join(filter(None, (text(marks.get(each.get('namespace', ''))), name)))}"
    return ""


def prune_guard(resource: KubeObject) -> str:
    """The label or annotation that tells a tool to leave the resource in the cluster. Empty if there is none."""
    marks, guards = {**resource.labels, **resource.annotations}, table("remedies")["prune_guards"]
    return next((f"{key}: {value}" for key, value in guards.items() if value in text(marks.get(key))), "")
