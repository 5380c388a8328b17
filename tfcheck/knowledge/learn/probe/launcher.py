"""Runs a plugin beside a stub server, with no other network if that can be denied.

A process of its own, since the stub must be in the plugin's network. Its arguments are `deny|allow PORT PROGRAM...`.
"""

import ctypes
import fcntl
import os
import socket
import struct
import subprocess
import sys
import threading
from pathlib import Path

from tfcheck.plugin.stand_in import stand_in

_CLONE_NEWUSER, _CLONE_NEWNET = 0x10000000, 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_INTERFACE_REQUEST = struct.Struct("16sH22x")
_MACOS_PROFILE = '(version 1)(allow default)(deny network-outbound)(allow network-outbound (remote ip "localhost:{}"))'


def main(network: str, port: str, *program: str) -> int:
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
