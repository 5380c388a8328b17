"""A loopback server that takes the network's place. As a proxy it answers all with 403, which SDKs do not retry."""

import base64
import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_NOBODY = "00000000-0000-0000-0000-000000000001"
_DAY = 86400


class _Refuser(BaseHTTPRequestHandler):
    def answer(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # azurerm cannot be configured without a token, although a plan never uses it.
        body = json.dumps(_made_up_token() if self.path.startswith("/token") else {}).encode()
        self.send_response(200 if self.path.startswith("/token") else 403)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_HEAD = do_CONNECT = answer

    def log_message(self, format: str, *args: object) -> None:
        """Requests are expected, and of no interest."""


def _made_up_token() -> dict[str, str]:
    expiry = int(time.time()) + _DAY
    parts = ({"alg": "none"}, {"oid": _NOBODY, "tid": _NOBODY, "appid": _NOBODY, "exp": expiry, "iat": expiry - _DAY})
    token = ".".join(base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)
    return {"access_token": f"{token}.x", "expires_in": str(_DAY), "expires_on": str(expiry), "token_type": "Bearer"}


class _QuietServer(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """A client that hangs up is no news."""


@contextmanager
def stand_in(port: int = 0) -> Iterator[str]:
    with _QuietServer(("127.0.0.1", port), _Refuser) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
