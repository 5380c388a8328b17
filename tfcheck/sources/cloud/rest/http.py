"""The one HTTP client, and what its failures mean."""

import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from tfcheck.model.cloud import CloudOptions
from tfcheck.model.values import JsonMap, integer, mapping, mappings, text
from tfcheck.sources.cloud.calls import Caller, ReadError, ThrottledError, TransientError, UnreachableError
from tfcheck.sources.cloud.threads import Once, within
from tfcheck.syntax.json_text import json_container

if TYPE_CHECKING:
    import httpx

MOST_BYTES = 16 * 2**20
_LONGEST_MESSAGE = 500
# Google reports throttling as a 403 with one of these reasons.
_THROTTLED = frozenset({"rateLimitExceeded", "userRateLimitExceeded", "RATE_LIMIT_EXCEEDED", "RESOURCE_EXHAUSTED"})
_ACCOUNT_IN_PATH = re.compile(r"/(?:subscriptions|projects)/([^/?]+)")


class Reply(NamedTuple):
    status: int
    body: JsonMap
    """Empty unless the reply is a JSON object."""

    @property
    def codes(self) -> list[str]:
        """Every name that the vendor gives the error."""
        error = mapping(self.body.get("error"))
        causes = mappings(error.get("errors")) + mappings(error.get("details"))
        found = [error.get("code"), error.get("status"), *(each.get("reason") for each in causes)]
        found += [self.body.get(key) for key in ("reason", "error_code", "error")]
        return [code for code in found if code and isinstance(code, str)]

    @property
    def message(self) -> str:
        error = mapping(self.body.get("error")) or self.body
        return next((text(error[key]) for key in ("message", "error_msg", "error_description") if key in error), "")


class Http:
    def __init__(self, options: CloudOptions, caller: Caller, remember_secret: Callable[[str], None]) -> None:
        self.timeout = options.timeout
        self.once = Once()
        """For the logins and lists that many reads have in common."""
        self._caller, self._remember = caller, remember_secret
        self._secrets: set[str] = set()
        self._lock = threading.Lock()
        self._client: httpx.Client | None = None

    def secret(self, value: str) -> str:
        """The same credential, now registered so that no output quotes it."""
        with self._lock:
            if value and value not in self._secrets:
                self._secrets.add(value)
                self._remember(value)
        return value

    def scrubbed(self, message: str) -> str:
        """Someone else's words, fit to show. Secrets go before the text is cut, while they are still whole."""
        with self._lock:
            secrets = sorted(self._secrets, key=len, reverse=True)
        for secret in secrets:
            message = message.replace(secret, "<credential>")
        return " ".join(message.split())[:_LONGEST_MESSAGE]

    def get(self, url: str, headers: Mapping[str, str], permission: str) -> Reply:
        """The reply is a 200, or a 400 or 404, which only the vendor's reader can interpret."""
        return self._call("GET", url, headers, None, f"the read needs {permission}")

    def log_in(self, url: str, form: Mapping[str, str]) -> Reply:
        """The only request that is not a GET: an OAuth token endpoint."""
        return self._call("POST", url, {}, form, "the login was refused")

    def unexpected(self, url: str, reply: Reply) -> ReadError:
        if reply.status == 200:
            return ReadError(f"{urlsplit(url).netloc} sent a malformed reply: it is not the JSON that was asked for")
        return ReadError(self._describe(urlsplit(url).netloc, reply))

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _describe(self, host: str, reply: Reply) -> str:
        said = self.scrubbed(": ".join(filter(None, [*reply.codes[:1], reply.message])))
        return f"{host} answered {reply.status}" + (f" ({said})" if said else "")

    def _call(
        self, method: str, url: str, headers: Mapping[str, str], form: Mapping[str, str] | None, denial: str
    ) -> Reply:
        if not all(value.isascii() and value.isprintable() for value in headers.values()):
            raise ReadError("a credential holds characters that cannot be sent in an HTTP header")
        host, client = urlsplit(url).netloc, self._shared_client()

        def attempt() -> Reply:
            response, content = self._exchange(client, client.build_request(method, url, headers=headers, data=form))
            status = response.status_code
            reply = Reply(status, mapping(json_container(content.decode("utf-8-sig", "replace"))))
            if status == 429 or (status == 403 and _THROTTLED.intersection(reply.codes)):
                raise ThrottledError(self._describe(host, reply), retry_after(response.headers))
            if status == 408 or status >= 500:
                raise TransientError(self._describe(host, reply), retry_after(response.headers))
            if status in (401, 403):
                expired = "the credentials are wrong or expired; " if status == 401 and not form else ""
                raise ReadError(f"{self._describe(host, reply)}: {expired}{denial}")
            if 300 <= status < 400:
                raise ReadError(f"{host} answered {status}, a redirect, which is never followed")
            if status not in (200, 400, 404):
                raise self.unexpected(url, reply)
            return reply

        return self._caller.call(host, attempt, (host, *_ACCOUNT_IN_PATH.findall(url)[:1]))

    def _exchange(self, client: "httpx.Client", request: "httpx.Request") -> tuple["httpx.Response", bytearray]:
        import httpx

        host, deadline = request.url.netloc.decode(), time.monotonic() + self.timeout

        def download() -> tuple[httpx.Response, bytearray]:
            content = bytearray()
            with closing(client.send(request, stream=True)) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > MOST_BYTES:
                        raise ReadError(f"{host} sent a reply of more than {MOST_BYTES // 2**20} MiB")
                    if time.monotonic() > deadline:
                        raise TimeoutError
            return response, content

        try:
            return within(self.timeout, download)
        except (TimeoutError, httpx.TimeoutException):
            raise UnreachableError(f"{host} did not answer within {self.timeout:g} s") from None
        except (httpx.ConnectError, httpx.ProxyError) as error:
            raise UnreachableError(f"cannot connect to {host}: {self.scrubbed(str(error))}") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError):
            raise TransientError(f"{host} closed the connection") from None
        except httpx.HTTPError as error:
            raise ReadError(f"the request to {host} failed with {type(error).__name__}") from None

    def _shared_client(self) -> "httpx.Client":
        import httpx

        with self._lock:
            self._client = self._client or httpx.Client(
                follow_redirects=False,
                timeout=self.timeout,
                limits=httpx.Limits(max_connections=None),  # the pool of threads is the bound
                headers={"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "tfcheck"},
            )
            return self._client


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds to wait. Retry-After is seconds or a date; SAP's X-Ratelimit-Reset is milliseconds."""
    if asked := headers.get("retry-after"):
        try:
            return integer(asked) or max(0.0, parsedate_to_datetime(asked).timestamp() - time.time())
        except (ValueError, OverflowError):
            return None
    reset = integer(headers.get("x-ratelimit-reset")) / 1000
    # So large a number is a moment, not a duration.
    return max(0.0, reset - time.time()) if reset > 1e9 else reset or None
