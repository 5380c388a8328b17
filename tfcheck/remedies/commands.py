"""Commands to print. Every word is shell-quoted, and none is ever run."""

import json
import shlex
from collections.abc import Sequence

from tfcheck.model.kube import EXTERNAL_NAME, PAUSED, UID, UNNAMED, Identity
from tfcheck.model.values import SEALED_PREFIX, JsonMap
from tfcheck.model.workdir import Pod
from tfcheck.snapshot.case import Case


def kubectl(verb: str, target: Identity, *arguments: str, versioned: bool = False) -> str | None:
    """`versioned` pins the API version, on which the shape of a patch depends."""
    if not target.kind or target.kind.startswith("-") or not target.name or target.name == UNNAMED:
        return None
    group, _, version = (target.api_version or "").rpartition("/")
    kind = ".".join(filter(None, (target.kind.lower(), version if versioned and group else "", group)))
    namespace = (f"--namespace={target.namespace}",) if target.namespace else ()
    return _joined("kubectl", verb, f"{kind}/{target.name}", *namespace, *arguments)


def patch_command(target: Identity, operations: Sequence[JsonMap]) -> str | None:
    return kubectl("patch", target, "--type=json", "-p", json.dumps(operations, separators=(",", ":")), versioned=True)


def pause(target: Identity) -> str | None:
    return kubectl("annotate", target, f"{PAUSED}=true")


def set_external_name(target: Identity, value: str) -> str | None:
    return kubectl("annotate", target, "--overwrite", f"{EXTERNAL_NAME}={value}")


def events(target: Identity) -> str | None:
    selector = f"involvedObject.uid={target.uid}" if target.uid else f"involvedObject.name={target.name}"
    return _joined("kubectl", "get", "events", "-A", f"--field-selector={selector}", "-o", "yaml")


def collect(case: Case) -> str | None:
    """The command that gathers all of a resource's evidence, unless that is how this evidence came."""
    command = None if _pod(case) or case.no_workdir else kubectl("cluster", case.identity)
    return command and command.replace("kubectl", "tfcheck", 1)


def workdir_path(case: Case) -> str | None:
    if case.workdir and case.workdir.path_in_pod:
        return case.workdir.path_in_pod
    lineage = case.state.lineage if case.state else ""
    uid = case.identity.uid or (lineage if UID.fullmatch(lineage) and lineage[14] == "4" else None)
    return f"/tmp/{uid}" if uid else None


def in_pod(case: Case, *words: str) -> str | None:
    """A command for the provider pod: through `kubectl exec` when the pod is known, else to type in its shell."""
    if pod := _pod(case):
        return _joined("kubectl", "exec", f"--namespace={pod.namespace}", pod.name, "-c", pod.container, "--", *words)
    return _joined(*words)


def where_to_run(case: Case) -> str:
    return "" if _pod(case) else " Run it in the provider pod."


def _pod(case: Case) -> Pod | None:
    return case.workdir.pod if case.workdir else case.no_workdir.pod if case.no_workdir else None


def _joined(*words: str) -> str | None:
    return None if any(SEALED_PREFIX in word for word in words) else shlex.join(words)
