"""Read the Kubernetes API through kubectl's proxy."""

import http.client
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO
from urllib.parse import urlencode

import msgspec

from tfcheck.model.values import JsonMap, mapping, mappings, text

JSON = "application/json"
METADATA_ONLY = f"{JSON};as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
METADATA_LIST = f"{JSON};as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
FROM_CACHE = {"resourceVersion": "0"}
"""As controllers list: from the API server's memory, which spares etcd and may be a moment behind it."""

_PAGE = 500
_SECONDS = 60


class ApiError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_conversion_failure(self) -> bool:
        return "conversion webhook" in str(self)


class _UnixConnection(http.client.HTTPConnection):
    def __init__(self, path: str) -> None:
        super().__init__("localhost")
        self._path = path

    def connect(self) -> None:
        self.sock = socket.socket(socket.AF_UNIX)
        self.sock.settimeout(_SECONDS)
        self.sock.connect(self._path)


class Api:
    def __init__(self, socket_path: str) -> None:
        self._socket_path = socket_path
        self._local = threading.local()

    def get(self, path: str, accept: str = JSON, **query: str | int) -> JsonMap:
        if not hasattr(self._local, "connection"):
            self._local.connection = _UnixConnection(self._socket_path)
        connection = self._local.connection
        with _answering(connection):
            return _document(_ask(connection, path, accept, query))

    @contextmanager
    def stream(self, path: str, **query: str | int) -> Iterator[IO[bytes]]:
        """Text of any length. It has a connection of its own, since the reader may stop halfway."""
        with closing(_UnixConnection(self._socket_path)) as connection, _answering(connection):
            yield _ask(connection, path, "*/*", query)

    def items(self, path: str, accept: str = JSON, **query: str | int) -> Iterator[JsonMap]:
        while True:
            page = self.get(path, accept, limit=_PAGE, **query)
            yield from mappings(page.get("items"))
            query["continue"] = text(mapping(page.get("metadata")).get("continue"))
            if not query["continue"]:
                return


@contextmanager
def _answering(connection: _UnixConnection) -> Iterator[None]:
    try:
        yield
    except (OSError, http.client.HTTPException) as error:
        connection.close()
        raise ApiError(0, f"the API server did not answer ({type(error).__name__})") from None


def _ask(connection: _UnixConnection, path: str, accept: str, query: JsonMap) -> http.client.HTTPResponse:
    connection.request("GET", path + (f"?{urlencode(query)}" if query else ""), headers={"Accept": accept})
    response = connection.getresponse()
    if response.status != http.client.OK:
        raise ApiError(response.status, text(_document(response).get("message")) or f"HTTP {response.status}")
    return response


def _document(response: http.client.HTTPResponse) -> JsonMap:
    try:
        return mapping(msgspec.json.decode(response.read()))
    except ValueError:
        raise ApiError(response.status, f"HTTP {response.status} with no JSON") from None
