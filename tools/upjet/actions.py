"""The steps that make and break things, and those that wait for upjet. None of them asks tfcheck."""

import json
from collections.abc import Callable

from tools.upjet.scene import Scene, StoryError, document, values
from tools.upjet.story import MODES

_REFUSALS = ("Instance cannot be destroyed", "refuse to update", "require resource replacement")
_UPDATE_SENT = "Successfully requested update"
_UPDATES_IN_A_LOOP = 8


def create(scene: Scene, *assignments: str) -> None:
    fields = values(assignments)
    scene.subject, kind = fields.pop("as", "vol"), fields.pop("kind", MODES[scene.mode].kind)
    made = document(fields)
    spec = {"forProvider": {}} | made.get("spec", {})
    scene.resources[scene.subject] = scene.provider.create(kind, scene.subject, spec, made.get("metadata"))


def about(scene: Scene, name: str) -> None:
    scene.subject = name


def set_(scene: Scene, *assignments: str) -> None:
    scene.resource.patch(document(values(assignments)))


def delete(scene: Scene) -> None:
    kubectl(scene, "delete", *scene.resource.arguments, "--wait=false")


def kubectl(scene: Scene, *words: str) -> None:
    result = scene.provider.cluster.run("kubectl", *words)
    if result.returncode:
        raise RuntimeError(result.stderr)


def remember(scene: Scene, variable: str) -> None:
    scene.variables[variable] = scene.resource.external_name


def remember_orphan(scene: Scene, variable: str) -> None:
    """The one object in the cloud, as someone who looked there would find it."""
    (scene.variables[variable],) = scene.provider.cloud.objects()


def secret(scene: Scene, *assignments: str) -> None:
    """Create or change the Secret `$secret`."""
    data = values(assignments)
    if scene.secrets:
        patch = json.dumps({"stringData": data})
        kubectl(scene, "patch", "secret", scene.variables["secret"], "--namespace=crossplane-system", "-p", patch)
    else:
        scene.provider.add_secret(scene.variables["secret"], data)
    scene.secrets += data.values()


def credentials(scene: Scene, text: str = "") -> None:
    """Put this in the ProviderConfig's Secret; without a text, what is right."""
    data = {"credentials": text or json.dumps(scene.provider.cloud.credentials)}
    scene.provider.cluster.patch(scene.provider.secret, {"stringData": data})


def tear(scene: Scene, name: str) -> None:
    """Cut a file of the workdir short, at a moment when nothing writes it."""
    set_(scene, "annotation:crossplane.io/paused='true'")
    scene.resource.until_says("ReconcilePaused")
    path, scene.torn = scene.resource.workdir / name, name
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    set_(scene, "annotation:crossplane.io/paused=")


def in_pod(scene: Scene, *words: str) -> None:
    kubectl(scene, "exec", "--namespace=crossplane-system", scene.provider.pod.name, "--", *words)


def cloud_adds(scene: Scene, *assignments: str) -> None:
    scene.variables["id"] = scene.toy.add(values(assignments))


def cloud_changes(scene: Scene, *assignments: str) -> None:
    scene.toy.change(scene.resource.external_name, values(assignments))


def aws(scene: Scene, service: str, operation: str, *assignments: str) -> None:
    getattr(getattr(scene.aws, service), operation)(**values(assignments))


def cloud_has(scene: Scene, *assignments: str) -> None:
    found, wanted = scene.provider.cloud.objects()[scene.resource.external_name], values(assignments)
    if (actual := {name: found.get(name) for name in wanted}) != wanted:
        raise StoryError(f"the cloud has {actual}")


def cloud_counts(scene: Scene, count: str) -> None:
    if len(objects := scene.provider.cloud.objects()) != int(count):
        raise StoryError(f"the cloud has {sorted(objects)}")


def until_logged(scene: Scene, text: str, times: str = "1") -> None:
    scene.resource.until_logged(text, int(times))


def until_looping(scene: Scene) -> None:
    scene.resource.until_logged(_UPDATE_SENT, _UPDATES_IN_A_LOOP, since=len(scene.resource.records()))


def until_reconciled(scene: Scene, times: str = "2") -> None:
    """So many more reconciles have ended, whatever came of them."""
    resource = scene.resource
    wanted = len(resource.outcomes()) + int(times)
    resource.until(lambda: len(resource.outcomes()) >= wanted, f"it is reconciled {times} more times")


def until_called(scene: Scene, operation: str, times: str = "1") -> None:
    scene.resource.until(lambda: scene.toy.calls(operation) >= int(times), f"{operation} is called {times} times")


def until_gone(scene: Scene) -> None:
    scene.resource.until(lambda: not scene.resource.exists, "the resource is gone")


ACTIONS: dict[str, Callable[..., object]] = {
    "create": create,
    "about": about,
    "set": set_,
    "delete": delete,
    "wake": lambda scene: scene.resource.wake(),
    "remember": remember,
    "remember-orphan": remember_orphan,
    "secret": secret,
    "credentials": credentials,
    "provider-config": lambda scene, name: scene.provider.add_config(name),
    "new-pod": lambda scene: scene.provider.pod.replace(),
    "tear": tear,
    "in-pod": in_pod,
    "aws": aws,
    "cloud-adds": cloud_adds,
    "cloud-changes": cloud_changes,
    "cloud-loses": lambda scene: scene.toy.remove(scene.resource.external_name),
    "cloud-fails": lambda scene, operation, message: scene.toy.fail(operation, message),
    "cloud-hangs": lambda scene, operation: scene.toy.hold(operation),
    "cloud-refuses-tier": lambda scene, tier: scene.toy.refuse_tier(tier),
    "cloud-recovers": lambda scene: scene.toy.recover(),
    "cloud-has": cloud_has,
    "cloud-counts": cloud_counts,
    "settle": lambda scene, polls="2": scene.resource.until_settled(int(polls)),
    "until-says": lambda scene, *texts: scene.resource.until_says(*texts),
    "until-refused": lambda scene: scene.resource.until_says(*_REFUSALS),
    "until-logged": until_logged,
    "until-looping": until_looping,
    "until-reconciled": until_reconciled,
    "until-called": until_called,
    "until-gone": until_gone,
}
