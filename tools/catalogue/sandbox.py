"""Keeps providers away from any real network: plan hooks do call the cloud."""

import base64
import fcntl
import json
import os
import shutil
import socket
import struct
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DUMMY_GUID = "00000000-0000-0000-0000-000000000001"
INSIDE_MARKER = "TFCHECK_CATALOGUE_ISOLATED"
SIOCGIFFLAGS, SIOCSIFFLAGS, IFF_UP = 0x8913, 0x8914, 1
INTERFACE_REQUEST = struct.Struct("16sH22x")
LOG_SUFFIXES = ("", "_SDK", "_SDK_PROTO", "_SDK_MUX", "_SDK_FRAMEWORK", "_SDK_HELPER_SCHEMA", "_PROVIDER", "_AWS_BASE")
TOKEN_LIFETIME = 86400


def enter_namespace() -> None:
    """Restart this command in a new network namespace; once there, bring loopback up and return."""
    if INSIDE_MARKER not in os.environ:
        unshare = shutil.which("unshare")
        if unshare is None:
            raise SystemExit("Linux with util-linux's `unshare` is needed: providers only run without a network")
        command = [unshare, "--net", "--map-root-user", sys.executable, *sys.orig_argv[1:]]
        os.execve(unshare, command, {**os.environ, INSIDE_MARKER: "1"})
    require_isolation()
    _interface_flags(SIOCSIFFLAGS, "lo", _interface_flags(SIOCGIFFLAGS, "lo") | IFF_UP)


def require_isolation() -> None:
    # Some kernels put tunnel devices in every namespace; those are down.
    live = [name for _, name in socket.if_nameindex() if name != "lo" and _interface_flags(SIOCGIFFLAGS, name) & IFF_UP]
    if live:
        raise SystemExit(f"refusing to start a provider while {', '.join(live)} is up: only loopback is allowed")


def _interface_flags(request: int, name: str, flags: int = 0) -> int:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        answer = fcntl.ioctl(handle, request, INTERFACE_REQUEST.pack(name.encode(), flags))
    return int(INTERFACE_REQUEST.unpack(answer)[1])


def provider_environment(stub: str) -> dict[str, str]:
    """The provider's whole environment. Nothing is inherited, so no real credential can reach it."""
    return {
        "CHECKPOINT_DISABLE": "1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_EC2_METADATA_SERVICE_ENDPOINT": stub,
        "AWS_ENDPOINT_URL": stub,
        "GCE_METADATA_HOST": stub.removeprefix("http://"),
        "HTTP_PROXY": stub,
        "HTTPS_PROXY": stub,
        "ARM_PROVIDER_ENHANCED_VALIDATION": "false",
        "GOGC": "400",
        "GOMAXPROCS": "1",
        **{f"TF_LOG{suffix}": "off" for suffix in LOG_SUFFIXES},
    }


@contextmanager
def stub_server() -> Iterator[str]:
    """The URL of a loopback server that stands in for every endpoint and proxy."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _StubHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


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
    claims = {"oid": DUMMY_GUID, "tid": DUMMY_GUID, "appid": DUMMY_GUID, "iat": now, "exp": now + TOKEN_LIFETIME}
    parts = [base64.urlsafe_b64encode(json.dumps(part).encode()).decode() for part in ({"alg": "none"}, claims)]
    return {
        "access_token": ".".join([*(part.rstrip("=") for part in parts), "unsigned"]),
        "expires_in": str(TOKEN_LIFETIME),
        "expires_on": str(now + TOKEN_LIFETIME),
        "token_type": "Bearer",
    }
