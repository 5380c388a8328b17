"""A static BusyBox, and a root that holds nothing else, as a stand-in for a provider's image."""

import fcntl
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

from tools.programs import ROOT, TOOLS

_PT_INTERP = 3


def busybox() -> Path:
    """The system's if that is static, else Debian's busybox-static, unpacked under .tools/ on first use."""
    system = shutil.which("busybox")
    if system and _is_static(Path(system)):
        return Path(system)
    path = TOOLS / "busybox" / "busybox"
    if not path.exists():
        with (ROOT / "pyproject.toml").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                _download(path)
    return path


def busybox_root(folder: Path) -> Path:
    """Make `folder` a root to chroot into: BusyBox's applets in /bin, a /tmp anyone may write, and no libc."""
    source, programs, temp = busybox(), folder / "bin", folder / "tmp"
    for each, mode in ((folder, 0o755), (programs, 0o755), (temp, 0o1777)):
        each.mkdir(parents=True, exist_ok=True)
        each.chmod(mode)
    shutil.copy(source, programs / "busybox")
    applets = subprocess.run([source, "--list"], check=True, capture_output=True, text=True).stdout.split()
    for applet in set(applets) - {"busybox"}:
        (programs / applet).symlink_to("busybox")
    return folder


def _is_static(program: Path) -> bool:
    """A 64-bit little-endian ELF file that names no loader."""
    image = program.read_bytes()
    if not image.startswith(b"\x7fELF\x02\x01"):
        return False
    (start,), (size, count) = struct.unpack_from("<Q", image, 32), struct.unpack_from("<HH", image, 54)
    return all(struct.unpack_from("<I", image, start + size * index)[0] != _PT_INTERP for index in range(count))


def _download(path: Path) -> None:
    if not (shutil.which("apt-get") and shutil.which("dpkg-deb")):
        raise SystemExit("a statically linked busybox is needed on PATH")
    # micromamba will not create its prefix in a folder that exists without this.
    (TOOLS / "conda-meta").mkdir(parents=True, exist_ok=True)
    (TOOLS / "conda-meta" / "history").touch()
    path.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as name:
        scratch = Path(name)
        # Package lists of our own: the system's may be empty, and updating them takes root.
        (scratch / "lists/partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", "-o", f"Dir::State::Lists={scratch}/lists", "-o", f"Dir::Cache={scratch}"]
        if subprocess.run(
            ["apt-get", "-qq", "download", "busybox-static"], cwd=scratch, capture_output=True
        ).returncode:
            subprocess.run([*apt, "update"], check=True)
            subprocess.run([*apt, "download", "busybox-static"], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "-x", next(scratch.glob("*.deb")), scratch / "unpacked"], check=True)
        next(scratch.glob("unpacked/**/bin/busybox")).replace(path)
