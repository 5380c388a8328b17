"""Keeps a plugin away from credentials and from any real network: plan hooks do call the cloud."""

import ctypes
import fcntl
import os
import socket
import struct
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from tfcheck.knowledge import DATA, table
from tfcheck.plugin.stand_in import stand_in

# The environment is the plugin's, so it cannot tell Python where tfcheck is.
_LAUNCH = (
    f"import sys; sys.path.append({str(DATA.parents[2])!r}); "
    "from tfcheck.knowledge.learn.probe.sandbox import launch; sys.exit(launch(*sys.argv[1:]))"
)
_CLONE_NEWUSER, _CLONE_NEWNET = 0x10000000, 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_INTERFACE_REQUEST = struct.Struct("16sH22x")
_MACOS_PROFILE = '(version 1)(allow default)(deny network-outbound)(allow network-outbound (remote ip "localhost:{}"))'


class Sandbox:
    """How to start a program so that it reaches only a stub server."""

    def __init__(self, denies_network: bool) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._network = "deny" if denies_network else "allow"

    def command(self, *program: str) -> list[str]:
        return [*_python(_LAUNCH), self._network, str(self._port), *program]

    def filled(self, text: str) -> str:
        """The text with the stub's URL for `{stub}`, and its host and port for `{stub_host}`."""
        return text.replace("{stub}", "http://{stub_host}").replace("{stub_host}", f"127.0.0.1:{self._port}")

    @property
    def environment(self) -> dict[str, str]:
        """The whole of it. Nothing is inherited, so no real credential can reach the plugin."""
        return {name: self.filled(value) for name, value in table("probing")["environment"].items()}


@cache
def can_deny_network() -> bool:
    """Whether a plugin can be cut off from the network. Some systems forbid user namespaces, and only a trial tells."""
    trial = Sandbox(denies_network=True).command(*_python(""))
    with subprocess.Popen(trial, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        return process.wait() == 0


def _python(code: str) -> list[str]:
    """The command that runs code in this Python. The one-file build's starts only through the loader beside it."""
    libraries = Path(sys.executable).with_name("lib")
    loader = [str(libraries / "ld.so"), "--library-path", str(libraries)] if (libraries / "ld.so").exists() else []
    return [*loader, sys.executable, "-I", "-S", "-c", code]


def launch(network: str, port: str, *program: str) -> int:
    """The program's exit status. This is a process of its own, since the stub must be in the plugin's network."""
    if network == "deny" and sys.platform == "darwin":
        program = ("/usr/bin/sandbox-exec", "-p", _MACOS_PROFILE.format(port), *program)
    elif network == "deny":
        _enter_empty_network()
    with stand_in(int(port)):
        plugin = subprocess.Popen(program, stdin=subprocess.DEVNULL)
        threading.Thread(target=_stop_when_orphaned, args=(plugin,), daemon=True).start()
        return plugin.wait()


def _enter_empty_network() -> None:
    """A user namespace lets anyone make a network namespace, which starts with only loopback."""
    user, group = os.geteuid(), os.getegid()
    if ctypes.CDLL(None, use_errno=True).unshare(_CLONE_NEWUSER | _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), "unshare")
    for name, content in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
        Path("/proc/self", name).write_text(content)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        fcntl.ioctl(handle, _SIOCSIFFLAGS, _INTERFACE_REQUEST.pack(b"lo", _IFF_UP))


def _stop_when_orphaned(plugin: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)  # returns when tfcheck has gone, however it went
    plugin.kill()
