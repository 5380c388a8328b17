"""A stand-in kubelet: it serves exec and logs, to the API server alone."""

import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from tools.cluster_lab.container import Container
from tools.cluster_lab.websocket import WebSocket, accept_key


class Kubelet(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.containers: dict[tuple[str, ...], Container] = {}
        """By namespace, pod and container name."""


@contextmanager
def running_kubelet(certificate: Path, key: Path) -> Iterator[Kubelet]:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    tls.load_verify_locations(certificate)
    tls.verify_mode = ssl.CERT_REQUIRED
    with Kubelet() as kubelet:
        kubelet.socket = tls.wrap_socket(kubelet.socket, server_side=True)
        threading.Thread(target=kubelet.serve_forever, daemon=True).start()
        try:
            yield kubelet
        finally:
            kubelet.shutdown()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Kubelet

    def handle(self) -> None:
        with suppress(EOFError, ConnectionError, ssl.SSLError):  # an interrupted kubectl just hangs up
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        _, verb, *address = url.path.split("/")
        container, query = self.server.containers.get(tuple(address)), parse_qs(url.query, keep_blank_values=True)
        if container is None:
            self._reply(HTTPStatus.NOT_FOUND, "container not found")
        elif verb == "containerLogs":
            self._logs(container, query)
        elif verb == "exec" and "Sec-WebSocket-Key" in self.headers:
            self._exec(container, query)
        else:
            self._reply(HTTPStatus.BAD_REQUEST, "only logs, and exec over a WebSocket, are served")

    do_POST = do_GET

    def _logs(self, container: Container, query: dict[str, list[str]]) -> None:
        log = container.previous_log if "previous" in query else container.current_log()
        if log is None:
            self._reply(HTTPStatus.BAD_REQUEST, "previous terminated container not found")
            return
        lines = log.splitlines(keepends=True)
        tail = int(query["tailLines"][0]) if "tailLines" in query else len(lines)
        self._reply(HTTPStatus.OK, "".join(lines[max(len(lines) - tail, 0) :]))

    def _exec(self, container: Container, query: dict[str, list[str]]) -> None:
        self.send_response(HTTPStatus.SWITCHING_PROTOCOLS)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", accept_key(self.headers["Sec-WebSocket-Key"]))
        self.send_header("Sec-WebSocket-Protocol", "v5.channel.k8s.io")
        self.end_headers()
        self.close_connection = True
        socket = WebSocket(self.connection)
        container.execute(query["command"], socket, with_stdin="input" in query)
        socket.close()

    def _reply(self, status: HTTPStatus, body: str) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())
