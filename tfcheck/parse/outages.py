"""Read a provider's troubles off its pod, its package objects and its log."""

import re
from collections.abc import Iterable, Iterator

from tfcheck.errors.prefixes import has_prefix
from tfcheck.model import limits
from tfcheck.model.kube import KubeObject
from tfcheck.model.outage import UNFETCHED_PACKAGE, Outage, Trouble
from tfcheck.model.paths import value_at
from tfcheck.model.regex import regex
from tfcheck.model.values import JsonMap, instant, integer, mapping, mappings, text
from tfcheck.model.workdir import Pod
from tfcheck.parse.records import Line

REVISION_LABEL = "pkg.crossplane.io/revision"
PROVIDER_LABEL = "pkg.crossplane.io/provider"

_CONTAINER = "package-runtime"
_STARTING = ("ContainerCreating", "PodInitializing")
_PROVIDER_NAME = regex(r"(?<![\w/.-])(?:[a-z]+-)*provider-[a-z0-9-]+")
_PACKAGE_ERROR = regex(
    r"(?:cannot (?:establish control of object|resolve package dependencies|unpack package|apply package revision"
    r"|initialize parser backend)|(?:pre|post) establish (?:runtime )?hook failed for package"
    r"|incompatible Crossplane version): .+"
)
"""The words of Crossplane's package manager."""
_CRASHES: dict[Trouble, re.Pattern[str]] = {
    "panic": regex(r"(?:^|\s)((?:panic|fatal error): .+)"),
    "failed-start": regex(r"(?:^|[\s\"`])[\w-]*provider[\w-]*: error: (.+)"),
}


def outages_in(objects: Iterable[KubeObject]) -> Iterator[Outage]:
    for item in objects:
        identity = item.identity
        if identity.kind == "Pod" and PROVIDER_LABEL in item.labels:
            yield from pod_outage(item)
        elif identity.kind in ("Provider", "ProviderRevision") and identity.group == "pkg.crossplane.io":
            yield from _package_outage(item)
        elif identity.kind == "ManagedResourceDefinition" and item.spec.get("state") == "Inactive":
            kind = f"{text(value_at(item.spec, ('names', 'kind')))}.{text(item.spec.get('group'))}"
            yield Outage(item.source, identity.name, "inactive-definition", serves=[kind])


def parse_package_errors(source: str, lines: list[Line]) -> Iterator[Outage | Line]:
    """An outage for each message of an unhealthy package revision."""
    for line in lines:
        found = _PACKAGE_ERROR.search(line.text[: limits.MESSAGE_CHARACTERS])
        if found and not has_prefix(line.text):  # a resource's own error may quote one
            yield Outage(source, provider_named_in(found[0]), "revision", found[0].strip())
        else:
            yield line


def provider_container(pod: KubeObject) -> Pod:
    containers = [text(each.get("name")) for each in mappings(pod.spec.get("containers"))]
    container = _CONTAINER if _CONTAINER in containers or not containers else containers[0]
    return Pod(pod.identity.namespace or "", pod.identity.name, container)


def container_status(pod: KubeObject) -> JsonMap:
    name = provider_container(pod).container
    return next((each for each in mappings(pod.status.get("containerStatuses")) if each.get("name") == name), {})


def why_not_running(pod: KubeObject) -> str:
    state, phase = mapping(container_status(pod).get("state")), text(pod.status.get("phase"))
    reason = text(mapping(state.get("waiting") or state.get("terminated")).get("reason"))
    return reason or (phase if phase != "Running" else "")


def pod_outage(pod: KubeObject) -> Iterator[Outage]:
    status, waiting = container_status(pod), why_not_running(pod)
    last_exit, restarts = mapping(value_at(status, ("lastState", "terminated"))), integer(status.get("restartCount"))
    reason = text(last_exit.get("reason"))
    if pod.deleting or waiting in _STARTING or not (waiting or reason):
        return
    trouble: Trouble = "crash-loop" if restarts else "not-running"
    said = [waiting, reason and f"last ended as {reason}", f"restarts: {restarts}" if restarts else ""]
    yield Outage(
        pod.source,
        text(pod.labels.get(REVISION_LABEL)) or pod.identity.name,
        "out-of-memory" if "OOMKilled" in (reason, waiting) else trouble,
        ", ".join(filter(None, said)),
        instant(last_exit.get("finishedAt")),
        provider_container(pod),
        runs_again=not waiting,
        restarts=restarts,
    )


def _package_outage(package: KubeObject) -> Iterator[Outage]:
    """Crossplane v2 splits Healthy into RevisionHealthy and RuntimeHealthy."""
    for condition in package.conditions.values() if package.spec.get("desiredState") != "Inactive" else ():
        if UNFETCHED_PACKAGE in condition.message and package.status.get("currentRevision"):
            continue  # the active revision runs on
        if condition.type.endswith(("Healthy", "Installed")) and condition.status == "False":
            detail = f"{condition.type}=False: {condition.message or condition.reason}"
            yield Outage(package.source, package.identity.name, "revision", detail, condition.time)
            return


def crash_in(line: str) -> tuple[Trouble, str] | None:
    """The kind and the words of the crash on a line. Go prints one without passing through the provider's logger."""
    for trouble, shape in _CRASHES.items() if "panic: " in line or "error: " in line else ():
        if (found := shape.search(line[: limits.MESSAGE_CHARACTERS])) and "recovered from" not in line:
            return trouble, found[1].strip()
    return None


def provider_named_in(line: str) -> str:
    named = _PROVIDER_NAME.search(line[: limits.MESSAGE_CHARACTERS])
    return named[0] if named else ""
