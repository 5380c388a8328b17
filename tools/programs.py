"""Pinned third-party programs from conda-forge, installed on first use under .tools/."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(os.environ.get("TFCHECK_TOOLS", ROOT / ".tools"))
PROVIDERS = {
    "aws": "5.100.0",
    "azurerm": "4.74.0",
    "google": "7.33.0",
    "random": "3.9.0",
    "time": "0.14.0",
    "tls": "4.3.0",
}
PACKAGES = {
    "terraform": "terraform=1.5.7",
    "tofu": "opentofu=1.11.5",
    "kube-apiserver": "kubernetes-server=1.34.3",
    "kubectl": "kubernetes-client=1.34.3",
    "etcd": "etcd=3.4.16",
}


def program(name: str) -> Path:
    """The executable `name`, one of PACKAGES."""
    return _installed(TOOLS / "bin" / name, PACKAGES[name])


def provider_binary(name: str) -> Path:
    """The plugin executable of hashicorp/`name`, one of PROVIDERS."""
    version = PROVIDERS[name]
    folder = TOOLS / "plugins/registry.terraform.io/hashicorp" / name / version
    return next(_installed(folder, f"terraform-provider-{name}={version}").glob("*/terraform-provider-*"))


def provider_mirror(*names: str) -> Path:
    """A folder that Terraform accepts as a filesystem mirror, holding at least these providers."""
    for name in names:
        provider_binary(name)
    return TOOLS / "plugins"


def _installed(path: Path, package: str) -> Path:
    if path.exists():
        return path
    micromamba = shutil.which("micromamba")
    if micromamba is None:
        raise SystemExit(f"micromamba is needed to install {package}: https://mamba.readthedocs.io")
    with (ROOT / "pyproject.toml").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # parallel test workers share one prefix
        if not path.exists():
            verb = "install" if (TOOLS / "conda-meta").exists() else "create"
            subprocess.run([micromamba, verb, "-y", "-q", "-p", TOOLS, "-c", "conda-forge", package], check=True)
    return path
