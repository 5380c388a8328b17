"""A control plane's worth of evidence, multiplied from the recorded cases."""

import json
import random
import uuid
from collections.abc import Iterator
from pathlib import Path

import yaml

from tfcheck.model.values import JsonMap
from tools.programs import ROOT

_SICK_SHARE = 0.05


def _templates(healthy: bool) -> list[tuple[str, dict[str, str]]]:
    """Each case's manifest as JSON text, and its workdir's files."""
    found = []
    for path in sorted((ROOT / "workdirs/samples/recorded").glob("*/expected.json")):
        expected = json.loads(path.read_text())
        if expected["terraform_type"].startswith("aws_") and bool(expected["must"]) != healthy:
            manifest = yaml.safe_load((path.parent / "input/mr.yaml").read_text())
            found.append(
                (json.dumps(manifest), {file.name: file.read_text() for file in path.parent.glob("input/*/*")})
            )
    return found


def fleet(count: int) -> Iterator[tuple[JsonMap, dict[str, str]]]:
    """Resources with their workdirs' files, each with a name, ids and secrets of its own. One in twenty is sick."""
    choose = random.Random(count)
    healthy, sick = _templates(healthy=True), _templates(healthy=False)
    for number in range(count):
        manifest, files = choose.choice(sick if choose.random() < _SICK_SHARE else healthy)
        original = json.loads(manifest)
        metadata, external_name = (
            original["metadata"],
            original["metadata"]["annotations"]["crossplane.io/external-name"],
        )
        own = {
            metadata["name"]: f"{metadata['name']}-{number}",
            metadata["uid"]: str(uuid.UUID(int=choose.getrandbits(128), version=4)),
            "Sx9-": f"Sx{number}-",
            "fake-token-": f"fake-token-{number}-",
        }
        if metadata["name"] not in external_name:
            own[external_name] = f"{external_name}{number:x}"
        for old, new in own.items():
            manifest, files = manifest.replace(old, new), {name: text.replace(old, new) for name, text in files.items()}
        yield json.loads(manifest), files


def write_fleet(folder: Path, count: int) -> None:
    manifests = []
    for manifest, files in fleet(count):
        manifests.append(manifest)
        workdir = folder / manifest["metadata"]["uid"]
        workdir.mkdir(parents=True)
        for name, text in files.items():
            (workdir / name).write_text(text)
    (folder / "managed.json").write_text(json.dumps({"apiVersion": "v1", "items": manifests, "kind": "List"}, indent=4))
