"""The root folder of a provider's pod."""

import os
import shutil
from pathlib import Path

from tools.busybox import busybox_root
from tools.lab import mirror_settings
from tools.programs import program, provider_binary
from tools.upjet.build import built, plugin_place

ENVIRONMENT = {
    "TOY_CLOUD": "/cloud",
    "TRACE": "/trace.log",
    "CHECKPOINT_DISABLE": "1",
    "AWS_EC2_METADATA_DISABLED": "true",
}
_LOADER = "lib64/ld-linux-x86-64.so.2"


def provider_root(folder: Path, name: str, kubeconfig: Path) -> Path:
    """Fill `folder` with BusyBox, Terraform, the controllers and the plugin of provider `name`."""
    root, build = busybox_root(folder), built()
    _link(build / "bin/provider", root / "bin/provider")
    _link(program("terraform"), root / "bin/terraform")
    for each in (build / "providers.json", build / "schema.json", kubeconfig):
        shutil.copyfile(each, root / ("kubeconfig" if each == kubeconfig else each.name))
    _link(provider_binary(name) if name == "aws" else build / "bin/toyplugin", root / f"bin/terraform-provider-{name}")
    if name == "aws":  # it names a loader, though it loads no library
        _link(Path("/", _LOADER), root / _LOADER)
    # Terraform takes the plugin's checksum on every run, and the aws plugin has a gigabyte.
    launcher = plugin_place(root / "plugins", name)
    launcher.write_text(f'#!/bin/sh\nexec /bin/terraform-provider-{name} "$@"\n')
    launcher.chmod(0o755)
    (root / ".terraformrc").write_text(mirror_settings(Path("/plugins")))
    (root / "dev").mkdir()
    for writable in (root / "dev/null", root / "trace.log"):  # a real device would take root to make
        writable.touch()
        writable.chmod(0o666)
    (root / "cloud").mkdir()
    (root / "cloud").chmod(0o777)
    return root


def _link(source: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    if source.stat().st_dev == target.parent.stat().st_dev and os.access(source, os.W_OK):
        os.link(source.resolve(), target)
    else:
        shutil.copy(source, target)
