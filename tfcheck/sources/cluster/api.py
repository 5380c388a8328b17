"""Read the Kubernetes API through kubectl's proxy."""

import io
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

import httpx
import msgspec
from tenacity import RetryCallState, RetryError, retry, retry_if_result, stop_before_delay, wait_random_exponential

from tfcheck.model.values import JsonMap, mapping, mappings, text
from tfcheck.sources.cluster.deadline import Deadline
from tfcheck.sources.streams import ChunkStream

JSON = "application/json"
METADATA_ONLY = f"{JSON};as=PartialObjectMetadata;g=meta.k8s.io;v=v1"
METADATA_LIST = f"{JSON};as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
FROM_CACHE = {"resourceVersion": "0"}
"""As controllers list: from the API server's memory, which spares etcd and may be a moment behind it."""

_PAGE = 500
_BACKOFF = wait_random_exponential(multiplier=0.25, max=8)


class ApiError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_conversion_failure(self) -> bool:
        return "conversion webhook" in str(self)


class Api:
    def __init__(self, socket_path: str, deadline: Deadline) -> None:
        self._deadline = deadline
        transport = httpx.HTTPTransport(uds=socket_path, verify=False)  # plain HTTP, so no certificates are loaded
        self._client = httpx.Client(base_url="http://localhost", transport=transport, trust_env=False)

    def get(self, path: str, accept: str = JSON, **query: str | int) -> JsonMap:
        with self._response(path, accept, query) as body:
            return _document(httpx.codes.OK, body)

    @contextmanager
    def stream(self, path: str, **query: str | int) -> Iterator[IO[bytes]]:
        """The body as a stream, for text of any length."""
        with self._response(path, "*/*", query) as body:
            yield io.BufferedReader(ChunkStream(body))

    def items(self, path: str, accept: str = JSON, **query: str | int) -> Iterator[JsonMap]:
        while True:
            page = self.get(path, accept, limit=_PAGE, **query)
            yield from mappings(page.get("items"))
            query["continue"] = text(mapping(page.get("metadata")).get("continue"))
            if not query["continue"]:
                return

    @contextmanager
    def _response(self, path: str, accept: str, query: JsonMap) -> Iterator[Iterator[bytes]]:
        """The body of a good answer. A 429 is tried again as the server asks, while the deadline allows."""
        started, seconds = time.monotonic(), self._deadline.allowance

        @retry(retry=retry_if_result(_is_throttled), wait=_as_asked, stop=stop_before_delay(seconds))
        def send() -> httpx.Response:
            left = started + seconds - time.monotonic()
            if left <= 0:
                raise httpx.ReadTimeout("")
            request = self._client.build_request("GET", path, params=query, headers={"Accept": accept}, timeout=left)
            response = self._client.send(request, stream=True)
            if _is_throttled(response):
                response.close()
            return response

        def body(response: httpx.Response) -> Iterator[bytes]:
            for chunk in response.iter_bytes():
                if time.monotonic() > started + self._deadline.seconds:  # it trickles
                    raise httpx.ReadTimeout("")
                yield chunk

        try:
            with closing(send()) as answer:
                if (status := answer.status_code) != httpx.codes.OK:
                    raise ApiError(status, text(_document(status, body(answer)).get("message")) or f"HTTP {status}")
                yield body(answer)
        except RetryError:
            silence = self._deadline.give_up(started)
            raise ApiError(429, f"the API server is shedding load (HTTP 429), and gave {silence}") from None
        except httpx.TimeoutException:
            raise ApiError(0, f"the API server gave {self._deadline.give_up(started)}") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ApiError(0, f"the API server did not answer ({type(error).__name__})") from None


def _is_throttled(response: httpx.Response) -> bool:
    return response.status_code == httpx.codes.TOO_MANY_REQUESTS


def _as_asked(state: RetryCallState) -> float:
    """The seconds of Retry-After or, as in client-go, a backoff where it gives no number."""
    asked = state.outcome.result().headers.get("Retry-After", "") if state.outcome else ""
    return int(asked) if asked.isdecimal() and int(asked) else _BACKOFF(state)


def _document(status: int, body: Iterator[bytes]) -> JsonMap:
    try:
        return mapping(msgspec.json.decode(b"".join(body)))
    except ValueError:
        raise ApiError(status, f"HTTP {status} with no JSON") from None
