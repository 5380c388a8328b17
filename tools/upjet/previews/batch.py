"""Play some trials on one provider: set the scene, ask tfcheck, apply with kubectl, and see what happens."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tfcheck.model.values import JsonMap, mapping
from tools.upjet.build import built, plugin_place
from tools.upjet.clouds import ToyCloud
from tools.upjet.lab import Provider
from tools.upjet.managed import Managed
from tools.upjet.pod import NAMESPACE
from tools.upjet.previews.endings import QUIET, endings
from tools.upjet.previews.trials import ITS_OBJECT, PASSWORDS, SECOND_CONFIG, SOURCE, Trial

RESENT = "resent"
"""An update was sent, and the object ends as it was."""
_READ_BACK = ("zone", "tier", "size", "sourceId", "deletionProtection", "tags", "backup")


class Played(NamedTuple):
    trial: Trial
    learned: JsonMap
    """The resource's entry in the preview, after `tfcheck learn` on the plugin."""
    unlearned: JsonMap
    """The same, with only the cluster's CRDs to go by."""
    outcome: str
    is_exposed: bool = False
    """Its policies kept the object, and now deleting the resource deletes it."""


class Batch:
    def __init__(self, provider: Provider, trials: Sequence[Trial], cache: Path) -> None:
        assert isinstance(provider.cloud, ToyCloud)
        self._provider, self._cloud, self._trials, self._cache = provider, provider.cloud, trials, cache
        self._folder = Path(tempfile.mkdtemp(dir=provider.cluster.folder))
        self._plugin = plugin_place(built() / "plugins", provider.name)
        self._ids: dict[str, str] = {}

    def play(self) -> list[Played]:
        first = self._set_the_scene()
        objects = self._cloud.objects()
        updates = {name: self._cloud.calls("update", name) for name in objects}
        self._tfcheck(self._cache, "learn", self._plugin)
        learned, unlearned = self._previews(self._cache), self._previews(self._folder / "empty-cache")
        applied = {each.name: done for each in self._trials if (done := self._apply(each, each.after))}
        ended = endings(list(applied.values()), self._cloud)
        played = []
        for trial in self._trials:
            resource, outcome = applied.get(trial.name), "rejected"
            if resource and trial.name in first and resource.uid != first[trial.name].uid:
                outcome = "shared" if resource.external_name == first[trial.name].external_name else ended[trial.name]
            elif resource and (outcome := ended[trial.name]) == QUIET:
                outcome = self._effect(trial, resource, objects)
                if (
                    outcome == "no-op"
                    and self._cloud.calls("update", resource.external_name) > updates[self._ids[trial.name]]
                ):
                    outcome = RESENT
            is_exposed = bool(resource and outcome in ("no-op", "update", RESENT) and self._is_exposed(trial, resource))
            played.append(Played(trial, learned[trial.name], unlearned[trial.name], outcome, is_exposed))
        return played

    def _set_the_scene(self) -> dict[str, Managed]:
        provider, first = self._provider, {}
        provider.add_secret(PASSWORDS, {"first": "fake-password-one", "second": "fake-password-two"})
        provider.add_config(SECOND_CONFIG)
        spec = {"forProvider": {"zone": "a"}}
        sources = [provider.create("Disk", SOURCE, spec, place) for place in ({}, {"namespace": NAMESPACE})]
        for trial in self._trials:
            if trial.unmanaged:
                self._ids[trial.name] = self._cloud.add(trial.unmanaged)
            if trial.before:
                if (resource := self._apply(trial, trial.before)) is None:
                    raise RuntimeError(f"the API server rejects {trial.before}")
                first[trial.name] = resource
        ended = endings([*sources, *first.values()], self._cloud)
        if unwell := {name: ending for name, ending in ended.items() if ending != QUIET}:
            raise RuntimeError(f"not well before any edit: {unwell}")
        self._ids |= {name: each.external_name for name, each in first.items()}
        return first

    def _text(self, trial: Trial, manifest: JsonMap) -> str:
        return json.dumps(manifest).replace(ITS_OBJECT, self._ids.get(trial.name, ""))

    def _apply(self, trial: Trial, manifest: JsonMap) -> Managed | None:
        """As a GitOps tool does, a server-side apply takes the fields that others own."""
        (file := self._folder / "applied.json").write_text(self._text(trial, manifest))
        flags = ["--server-side", "--force-conflicts"] if trial.is_server_side else []
        result = self._provider.cluster.run("kubectl", "apply", "--filename", file, "--output=json", *flags)
        return None if result.returncode else self._provider.follow(json.loads(result.stdout))

    def _previews(self, cache: Path) -> dict[str, JsonMap]:
        """Only adoptions are previewed with --live. They read a copy of the cloud, which asks for no token."""
        self._cloud.copy_to(self._folder / "cloud")
        entries: dict[str, JsonMap] = {}
        for live in ([], ["--live", f"--provider-binary={self._plugin}"]):
            if chosen := [each for each in self._trials if each.is_adoption == bool(live)]:
                (file := self._folder / "with.json").write_text("\n".join(self._text(e, e.after) for e in chosen))
                report = json.loads(self._tfcheck(cache, "cluster", "--with", file, "--format=json", *live))
                entries |= {each["name"]: each for each in report["resources"]}
        return entries

    def _tfcheck(self, cache: Path, *arguments: str | Path) -> str:
        variables = (f"XDG_CACHE_HOME={cache}", f"TOY_CLOUD={self._folder / 'cloud'}")
        result = self._provider.cluster.run("env", *variables, "tfcheck", *arguments)
        if not result.stdout:
            raise RuntimeError(f"tfcheck {arguments[0]}: {result.stderr}")
        return result.stdout

    def _effect(self, trial: Trial, resource: Managed, before: dict[str, JsonMap]) -> str:
        """What has become of the cloud, now that the resource is at rest."""
        name, spec = resource.external_name, resource.manifest["spec"]
        if (found := self._cloud.objects().get(name)) is None:
            return "absent"
        if name != self._ids.get(trial.name):
            return "duplicate" if trial.name in self._ids else "create"
        wanted, now = spec["forProvider"], _as_in_a_spec(found)
        old, new = mapping(trial.before and trial.before["spec"]["forProvider"]), trial.after["spec"]["forProvider"]
        # A size that is left out is the cloud's to choose.
        dropped = old.keys() - new.keys() - spec.get("initProvider", {}).keys() - {"size"}
        compared = [each for each in _READ_BACK if each in wanted or each in dropped]
        is_reseeded = not trial.unmanaged and new.get("seed") not in (None, old.get("seed"))
        is_unresolved = "sourceIdRef" in new and wanted.get("sourceId") not in before
        if is_reseeded or is_unresolved or dropped & wanted.keys():
            return "unapplied"
        if any((wanted.get(e) or None) != now.get(e) for e in compared):
            return "unapplied"
        return "no-op" if now == _as_in_a_spec(before[name]) else "update"

    def _is_exposed(self, trial: Trial, resource: Managed) -> bool:
        spec = (trial.before or {}).get("spec", {})
        if spec.get("deletionPolicy") != "Orphan" and "Delete" in spec.get("managementPolicies", ["Delete"]):
            return False
        if resource.manifest["spec"]["managementPolicies"] == []:
            return False  # paused, so its deletion would wait
        name = resource.external_name
        self._provider.cluster.run("kubectl", "delete", *resource.arguments, "--wait=false")
        resource.until(lambda: self._cloud.calls("delete", name) or not resource.exists, "it is deleted")
        return self._cloud.calls("delete", name) > 0


def _as_in_a_spec(found: JsonMap) -> JsonMap:
    days = [each["keep_days"] for each in found.get("backup") or () if each]
    return {name: value for name, value in (found | {"backup": days and {"keepDays": days[0]}}).items() if value}
