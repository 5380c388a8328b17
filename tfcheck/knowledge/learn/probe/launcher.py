"""Runs a plugin beside a stub server, with no other network if that can be denied.

A script, so it imports only the standard library: `launcher.py deny|allow PORT PROGRAM...`.
"""

import base64
import ctypes
import fcntl
import json
import os
import socket
import socketserver
import struct
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler
from pathlib import Path

_CLONE_NEWUSER, _CLONE_NEWNET = 0x10000000, 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_INTERFACE_REQUEST = struct.Struct("16sH22x")
_MACOS_PROFILE = '(version 1)(allow default)(deny network-outbound)(allow network-outbound (remote ip "localhost:{}"))'
_DUMMY_GUID = "00000000-0000-0000-0000-000000000001"
_TOKEN_SECONDS = 86400


def main(network: str, port: str, *program: str) -> int:
    if network == "deny" and sys.platform == "darwin":
        program = ("/usr/bin/sandbox-exec", "-p", _MACOS_PROFILE.format(port), *program)
    elif network == "deny":
        _enter_empty_network()
    stub = _StubServer(("127.0.0.1", int(port)), _StubHandler)
    threading.Thread(target=stub.serve_forever, daemon=True).start()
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


class _StubServer(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True


class _StubHandler(BaseHTTPRequestHandler):
    """Hands out a made-up Azure token at /token and answers all else with 403, which SDKs do not retry."""

    def answer(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, document = (200, _dummy_token()) if self.path.startswith("/token") else (403, {})
        body = json.dumps(document).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_CONNECT = do_DELETE = do_GET = do_HEAD = do_PATCH = do_POST = do_PUT = answer

    def log_message(self, format: str, *args: object) -> None:
        """Refusals are the normal case."""


def _dummy_token() -> dict[str, str]:
    now = int(time.time())
    claims = {"oid": _DUMMY_GUID, "tid": _DUMMY_GUID, "appid": _DUMMY_GUID, "iat": now, "exp": now + _TOKEN_SECONDS}
    parts = [base64.urlsafe_b64encode(json.dumps(part).encode()).decode() for part in ({"alg": "none"}, claims)]
    return {
        "access_token": ".".join([*(part.rstrip("=") for part in parts), "unsigned"]),
        "expires_in": str(_TOKEN_SECONDS),
        "expires_on": str(now + _TOKEN_SECONDS),
        "token_type": "Bearer",
    }


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
