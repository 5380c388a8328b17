"""Every command that tfcheck prints, as words. A command that cannot be exact is left out."""

import json
import math
from collections.abc import Sequence

from msgspec.structs import replace

from tfcheck.analyses.client import Client, client
from tfcheck.model.kube import CREATE_PENDING, EXTERNAL_NAME, PAUSED, UID, UNNAMED, Identity, real_uid
from tfcheck.model.remedy import Command, CommandKind, ShellVariable, Step, Words
from tfcheck.model.values import PLACEHOLDER_PREFIX, JsonMap, text
from tfcheck.model.workdir import Pod
from tfcheck.snapshot.case import Case

_WAKE = "crossplane.io/reconcile-requested-at"
_PAUSE_SEEN = 'jsonpath={.status.conditions[?(@.type=="Synced")].reason}=ReconcilePaused'
_compact_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode
_IN_POD = "--terraform-in-pod"
_PATIENCE = "--timeout=5m"
_NEEDS_POD = Step("Check that POD is set.", (":", ShellVariable('"${POD:?set POD to the provider pod}"')))
_SOME_POD = (ShellVariable('--namespace="${POD_NAMESPACE:-crossplane-system}"'), ShellVariable('"$POD"'))


def look(target: Identity, as_yaml: bool = False) -> Command | None:
    return _single(CommandKind.LOOK, _kubectl("get", target, "-o", "yaml") if as_yaml else _kubectl("describe", target))


def events(target: Identity) -> Command | None:
    selector = f"involvedObject.uid={target.uid}" if target.uid else f"involvedObject.name={target.name}"
    words = _exact("kubectl", "get", "events", "-A", f"--field-selector={selector}", "-o", "yaml")
    return _single(CommandKind.LOOK, None if target.name.startswith(UNNAMED) else words)


def provider_revisions() -> Command | None:
    return _single(CommandKind.LOOK, ("kubectl", "get", "providerrevisions"))


def provider_log(pod: Pod) -> Command | None:
    words = _exact("kubectl", "logs", f"--namespace={pod.namespace}", pod.name, "-c", pod.container, "--previous")
    return _single(CommandKind.LOOK, words)


def collect(case: Case) -> Command | None:
    """The command that gathers all of a resource's evidence, unless that is how this evidence came."""
    return _single(CommandKind.COLLECT, None if pod_of(case) or case.no_workdir else _diagnose(case))


def check(case: Case) -> Words | None:
    """The command that shows whether a remedy has worked. Of a deleted resource, nothing is left to diagnose."""
    gone = _kubectl("wait", case.identity, "--for=delete", _PATIENCE) if case.deleting else None
    return gone or _diagnose(case)


def plan_in_pod(case: Case) -> Command | None:
    """The command that has the provider pod's Terraform make the plan, unless there is no workdir or it was tried."""
    if (
        case.is_preview
        or case[client] is not Client.CLI
        or case.no_workdir
        or (case.terraform and case.terraform.in_pod)
    ):
        return None
    if case.snapshot.evidence.invocation.temp_folder is None and not _kubectl("cluster", case.identity):
        return None
    flags = (flag for flag in _flags(case) if flag != "--terraform")
    return _single(CommandKind.COLLECT, _diagnose(case, (*flags, _IN_POD)))


def how_to_learn_effects(case: Case) -> str:
    """The next step where the effect of a change is unknown, as a clause."""
    if command := plan_in_pod(case):
        return f"run `{command.steps[0].line}`"
    if case.workdir and not (case.terraform and case.terraform.in_pod):
        return f"run `tfcheck cluster {'--with FILE' if case.is_preview else 'KIND/NAME'} {_IN_POD}`"
    return "`tfcheck learn` on the provider's plugin or source would tell"


def _diagnose(case: Case, flags: Words = ()) -> Words | None:
    """The run of tfcheck that looks at this resource as this run did. A provider pod has no kubectl."""
    evidence, folder = case.snapshot.evidence, workdir_path(case)
    invocation, flags = evidence.invocation, flags or _flags(case)
    if invocation.temp_folder is None and (words := _kubectl("cluster", case.identity)):
        pod = [f"--pod={evidence.access.pod}"] if evidence.access and evidence.access.pod else []
        watch = [f"--watch={math.ceil(case.watched.span)}s"] if case.watched and case.watched.span else []
        return _exact(invocation.program, *words[1:], *pod, *watch, *flags)
    folder = folder or invocation.temp_folder
    flags = tuple("--terraform" if flag == _IN_POD else flag for flag in flags)
    return _exact(invocation.program, "check", folder, *flags) if folder else None


def _flags(case: Case) -> Words:
    """The flags of this run, and those that the answers in a bundle came from."""
    terraform = _IN_POD if case.terraform and case.terraform.in_pod else "--terraform"
    answers = {"--live": case.cloud, terraform: case.terraform}
    implied = (flag for flag, answer in answers.items() if answer)
    given = case.snapshot.evidence.invocation.flags
    return (*(flag for flag in implied if flag not in given), *given)


def edit(target: Identity) -> Command | None:
    return _single(CommandKind.EDIT, _kubectl("edit", target))


def patch(kind: CommandKind, target: Identity, operations: Sequence[JsonMap]) -> Command | None:
    return _single(kind, _patch(target, operations))


def pause(target: Identity) -> Command | None:
    return _single(CommandKind.PAUSE, _pause(target))


def resume(target: Identity) -> Command | None:
    return _single(CommandKind.RESUME, _resume(target))


def set_external_name(case: Case, value: str) -> Command | None:
    return _single(CommandKind.SET_EXTERNAL_NAME, _kubectl("annotate", case.identity, *_naming(case, value)))


def clear_pending(case: Case, external_name: str = "") -> Command | None:
    """The controller does not react to that annotation, so another one changes with it."""
    began = text(case.resource.annotations.get(CREATE_PENDING)) if case.resource else ""
    naming = [f"{EXTERNAL_NAME}={external_name}"] if external_name else []
    changes = ("--overwrite", *naming, f"{CREATE_PENDING}-", f"{_WAKE}={began or 'now'}")
    return _single(CommandKind.CLEAR_PENDING, _kubectl("annotate", case.identity, *changes))


def untaint(case: Case) -> Command | None:
    folder = workdir_path(case)
    address = case.workdir.address if case.workdir else f"{case.facts.terraform_type}.{case.identity.name}"
    if not case.facts.terraform_type or (folder is None and _pause(case.identity)):
        return None
    words = ("terraform", *([f"-chdir={folder}"] if folder else []), "untaint", address)
    return _while_paused(CommandKind.UNTAINT, case, _step("Remove the taint.", _in_pod(case, *words)))


def rebuild_state(case: Case, operations: Sequence[JsonMap] = ()) -> Command | None:
    """The patch comes first, since upjet fills the new state in from the spec."""
    if (folder := workdir_path(case)) is None:
        return None
    move = _in_pod(case, "mv", f"{folder}/terraform.tfstate", f"{folder}/terraform.tfstate.aside")
    first = [_step("Patch the spec.", _patch(case.identity, operations))] if operations else []
    return _while_paused(CommandKind.REBUILD_STATE, case, _step("Move the state file aside.", move), first)


def remove_files(case: Case, names: Sequence[str]) -> Command | None:
    folder = workdir_path(case)
    removal = _in_pod(case, "rm", *(f"{folder}/{name}" for name in names)) if folder else None
    # Nothing in the resource changes, so its error stands until the next retry.
    retry = [_until_synced(case.identity)] if case.resource and not case.resource.is_true("Synced") else []
    return _command(CommandKind.REMOVE_FILE, *_pod_guard(case), _step("Remove it from the workdir.", removal), *retry)


def release(target: Identity, keeping: Sequence[JsonMap]) -> Command | None:
    """`keeping` is the patch after which a delete leaves the external resource alone."""
    keep = _step("Have Crossplane keep the external resource.", _patch(target, keeping))
    return _deleting(CommandKind.RELEASE, target, [keep])


def replace_object(target: Identity, put_back: Sequence[JsonMap] = ()) -> Command | None:
    first = [_step("Put the old value back.", _patch(target, put_back)), _until_synced(target)]
    return _deleting(CommandKind.REPLACE, target, first if put_back else [])


def workdir_path(case: Case) -> str | None:
    if case.workdir and case.workdir.path_in_pod:
        return case.workdir.path_in_pod
    lineage = case.state.lineage if case.state else ""
    uid = case.identity.uid or (lineage if UID.fullmatch(lineage) and lineage[14] == "4" else None)
    return f"{case.snapshot.evidence.invocation.temp_folder or '/tmp'}/{uid}" if uid else None


def where_to_run(case: Case) -> str:
    """A sentence for a command that reaches into the provider pod, unless the command says it all."""
    if pod_of(case):
        return ""
    return " Set POD to the provider pod first." if _pod_guard(case) else " Run it in the provider pod."


def pod_of(case: Case) -> Pod | None:
    return case.workdir.pod if case.workdir else case.no_workdir.pod if case.no_workdir else None


def _deleting(kind: CommandKind, target: Identity, first: Sequence[Step | None]) -> Command | None:
    """The steps of a delete, or None without a UID: another resource may have the same name."""
    if not real_uid(target.uid):
        return None
    same = _patch(target, [{"op": "test", "path": "/metadata/uid", "value": target.uid}])
    return _command(
        kind,
        _step("Check the UID. This changes nothing, and fails on any other resource.", same),
        *first,
        _step("Delete the managed resource.", _kubectl("delete", target)),
    )


def _while_paused(
    kind: CommandKind, case: Case, step: Step | None, first: Sequence[Step | None] = ()
) -> Command | None:
    """upjet takes no lock, so a change to the state that lands during a refresh is undone."""
    target = case.identity
    pausing = _step("Pause the resource.", _pause(target))
    if pausing is None:
        return _command(kind, *first, step)
    seen = _kubectl("wait", target, f"--for={_PAUSE_SEEN}", _PATIENCE)
    wait = _step("Wait until the provider sees the pause (needs kubectl 1.29 or later).", seen)
    if case.paused:
        return _command(kind, *_pod_guard(case), *first, wait, step)
    resuming = _step("Resume the resource.", _resume(target))
    command = _command(kind, *_pod_guard(case), *first, pausing, wait, step, resuming)
    return command and replace(command, on_failure=resuming)


def _until_synced(target: Identity) -> Step | None:
    return _step("Wait until it is synced.", _kubectl("wait", target, "--for=condition=Synced", _PATIENCE))


def _naming(case: Case, value: str) -> list[str]:
    """Without --overwrite, a name that was saved since the evidence was taken is left alone."""
    is_absent = case.resource is not None and EXTERNAL_NAME not in case.resource.annotations
    return [*([] if is_absent else ["--overwrite"]), f"{EXTERNAL_NAME}={value}"]


def _pause(target: Identity) -> Words | None:
    return _kubectl("annotate", target, "--overwrite", f"{PAUSED}=true")


def _resume(target: Identity) -> Words | None:
    return _kubectl("annotate", target, f"{PAUSED}-")


def _patch(target: Identity, operations: Sequence[JsonMap]) -> Words | None:
    """kubectl reads a patch as YAML, which has no surrogate pairs; so only what is invisible is escaped."""
    document = _compact_json(operations)
    if not document.isprintable():
        document = "".join(c if c.isprintable() or not _has_escape(c) else f"\\u{ord(c):04x}" for c in document)
    return _kubectl("patch", target, "--type=json", "-p", document, versioned=True)


def _has_escape(character: str) -> bool:
    return character < "\ud800" or "\udfff" < character <= "\uffff"


def _kubectl(verb: str, target: Identity, *arguments: str, versioned: bool = False) -> Words | None:
    """`versioned` pins the API version, on which the shape of a patch depends."""
    if not target.kind or target.kind.startswith("-") or not target.name or target.name.startswith(UNNAMED):
        return None
    group, _, version = (target.api_version or "").rpartition("/")
    kind = ".".join(filter(None, (target.kind.lower(), version if versioned and group else "", group)))
    namespace = (f"--namespace={target.namespace}",) if target.namespace else ()
    return _exact("kubectl", verb, f"{kind}/{target.name}", *namespace, *arguments)


def _pod_guard(case: Case) -> list[Step]:
    """Where kubectl can reach the resource but its pod is not known, nothing runs until the user has named it."""
    return [_NEEDS_POD] if pod_of(case) is None and _pause(case.identity) else []


def _in_pod(case: Case, *words: str) -> Words | None:
    if pod := pod_of(case):
        return _exact("kubectl", "exec", f"--namespace={pod.namespace}", pod.name, "-c", pod.container, "--", *words)
    return _exact("kubectl", "exec", *_SOME_POD, "--", *words) if _pod_guard(case) else _exact(*words)


def _step(summary: str, words: Words | None) -> Step | None:
    return Step(summary, words) if words else None


def _single(kind: CommandKind, words: Words | None) -> Command | None:
    """A command of one step, which the remedy's own summary describes."""
    return _command(kind, _step("", words))


def _command(kind: CommandKind, *steps: Step | None) -> Command | None:
    return Command(kind, tuple(filter(None, steps))) if all(steps) else None


def _exact(*words: str) -> Words | None:
    """The words, unless one stands for a secret."""
    return None if PLACEHOLDER_PREFIX in " ".join(words) else words
