"""Read the Kubernetes API through kubectl's proxy."""

import http.client
import socket
import threading
from collections.abc import Iterator
from urllib.parse import urlencode

import msgspec

from tfcheck.model.values import JsonMap, mapping, mappings, text

JSON = "application/json"
METADATA_ONLY = f"{JSON};as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
METADATA_LIST = f"{JSON};as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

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
        try:
            connection.request("GET", path + (f"?{urlencode(query)}" if query else ""), headers={"Accept": accept})
            response = connection.getresponse()
            body = response.read()
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            raise ApiError(0, f"the API server did not answer ({type(error).__name__})") from None
        try:
            document = mapping(msgspec.json.decode(body))
        except ValueError:
            raise ApiError(response.status, f"HTTP {response.status} with no JSON") from None
        if response.status != http.client.OK:
            raise ApiError(response.status, text(document.get("message")) or f"HTTP {response.status}")
        return document

    def items(self, path: str, accept: str = JSON, **query: str | int) -> Iterator[JsonMap]:
        while True:
            page = self.get(path, accept, limit=_PAGE, **query)
            yield from mappings(page.get("items"))
            query["continue"] = text(mapping(page.get("metadata")).get("continue"))
            if not query["continue"]:
                return
