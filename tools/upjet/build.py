"""Generate and build the provider under .tools/, so that no generated code lies among the sources."""

import fcntl
import hashlib
import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

from tfcheck.model.values import JsonMap
from tools.lab import mirror_settings
from tools.programs import TOOLS, program, provider_mirror

SOURCE = Path(__file__).parent / "provider"
PROVIDERS: JsonMap = json.loads((SOURCE / "providers.json").read_text())

_GENERATORS = ("./cmd/generate", "golang.org/x/tools/cmd/goimports", "sigs.k8s.io/controller-tools/cmd/controller-gen")
_WRITTEN_PACKAGES = ("./cmd/...", "./config", "./toy")
_PLATFORM = "linux_arm64" if platform.machine() == "aarch64" else "linux_amd64"


def built() -> Path:
    """A folder with bin/provider, crds/, plugins/, providers.json and schema.json. Built once for each source."""
    sources = sorted(path for path in SOURCE.rglob("*") if path.is_file())
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    folder = TOOLS / "upjet" / digest
    with (SOURCE / "go.mod").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "bin/provider").exists():
            _build(folder)
    return folder


def lint() -> None:
    """gofmt, and go vet, which needs the generated packages."""
    folder = built()
    if unformatted := _run(folder, "gofmt", "-l", SOURCE):
        raise SystemExit(f"gofmt would change:\n{unformatted}")
    _run(folder, "go", "vet", *_WRITTEN_PACKAGES)


def plugin_place(mirror: Path, name: str) -> Path:
    """Where Terraform looks for a provider's plugin in a mirror. Its folder is made."""
    folder: Path = mirror / "registry.terraform.io" / PROVIDERS[name]["source"] / PROVIDERS[name]["version"] / _PLATFORM
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"terraform-provider-{name}"


def _build(folder: Path) -> None:
    if shutil.which("go") is None:
        raise SystemExit(f"Go is needed to run upjet in the tests, at the version in {SOURCE / 'go.mod'}")
    mirror = provider_mirror("aws")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SOURCE, folder)
    _go_build(folder, "./cmd/toyplugin", *_GENERATORS)
    for name in PROVIDERS:
        if name != "aws":
            os.link(folder / "bin/toyplugin", plugin_place(folder / "plugins", name))
    (folder / "terraform.rc").write_text(mirror_settings(folder / "plugins", mirror))
    (folder / "schema.json").write_text(json.dumps(_schema(folder)))
    _run(folder, "generate")
    outputs = ("object:headerFile=hack/boilerplate.go.txt", "crd:allowDangerousTypes=true,crdVersions=v1")
    _run(folder, "controller-gen", "paths=./apis/...", *outputs, "output:artifacts:config=crds")
    _go_build(folder, "./cmd/provider")


def _schema(folder: Path) -> JsonMap:
    """The wanted types of all providers, as if of one, because upjet accepts only one."""
    required = {name: {key: each[key] for key in ("source", "version")} for name, each in PROVIDERS.items()}
    (folder / "main.tf.json").write_text(json.dumps({"terraform": {"required_providers": required}}))
    _run(folder, program("terraform"), "init", "-input=false")
    dump = json.loads(_run(folder, program("terraform"), "providers", "schema", "-json"))["provider_schemas"]
    types = {
        name: dump[f"registry.terraform.io/{provider['source']}"]["resource_schemas"][name]
        for provider in PROVIDERS.values()
        for name in provider["kinds"]
    }
    return {"format_version": "1.0", "provider_schemas": {"rig": {"resource_schemas": types}}}


def _go_build(folder: Path, *packages: str) -> None:
    _run(folder, "go", "build", "-ldflags=-s -w", "-o", "bin/", *packages)  # stripped links faster


def _run(folder: Path, *command: str | Path) -> str:
    environment = os.environ | {
        "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "CGO_ENABLED": "0",  # the pod has no libc
        "GOFLAGS": "-trimpath -buildvcs=false",
        "GOTOOLCHAIN": "local",
        "CHECKPOINT_DISABLE": "1",
        "TF_CLI_CONFIG_FILE": str(folder / "terraform.rc"),
    }
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


if __name__ == "__main__":
    lint()
