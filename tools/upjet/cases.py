"""Save the evidence of a moment in a story as a case, in the form of those under workdirs/."""

import json
import shutil
from functools import partial
from pathlib import Path

import yaml

from tfcheck.model.values import JsonMap
from tools.upjet.scene import Scene


def save(scene: Scene, parent: Path, verdicts: list[str], findings: list[tuple[str, str]]) -> None:
    scene.saved += 1
    case = parent / f"{scene.story.name}-{scene.mode}{f'-{scene.saved}' if scene.saved > 1 else ''}"
    shutil.rmtree(case, ignore_errors=True)
    evidence = case / "input"
    evidence.mkdir(parents=True)
    resources = [each for each in scene.resources.values() if each.exists]
    _write_yaml(evidence / "mr.yaml", [each.manifest for each in resources])
    _write_yaml(evidence / "events.yaml", [event for each in resources for event in each.events()])
    (evidence / "provider.log").write_text(scene.provider.pod.container.current_log(), "utf-8")
    for resource in resources:
        if resource.workdir.exists():
            resource.until(partial(_copy_whole, resource.workdir, evidence / resource.uid), "the workdir is copied")
    expected: JsonMap = {
        "resource": f"{scene.resource.kind}/{scene.resource.name}",
        "must": [{"code": code} | ({"field": field} if field else {}) for code, field in findings],
        "secrets": [*scene.secrets, *scene.provider.cloud.credentials.values()],
        "why": scene.story.why,
    }
    if verdicts:
        expected |= {"healthy": True, "verdict": verdicts}
    (case / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")


def _copy_whole(workdir: Path, target: Path) -> bool:
    """Terraform empties a file before it writes it."""
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(workdir, target, ignore=shutil.ignore_patterns(".terraform"))
    return all(path.stat().st_size for path in target.iterdir())


def _write_yaml(path: Path, documents: list[JsonMap]) -> None:
    path.write_text(yaml.safe_dump_all(documents), "utf-8")
