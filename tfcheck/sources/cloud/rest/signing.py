"""Huawei's SDK-HMAC-SHA256 request signature, for a GET."""

import hashlib
import hmac
from collections.abc import Mapping
from datetime import datetime
from urllib.parse import parse_qsl, quote, urlsplit

_ALGORITHM = "SDK-HMAC-SHA256"


def signed_headers(
    url: str, headers: Mapping[str, str], access_key: str, secret_key: str, now: datetime
) -> dict[str, str]:
    """The path of `url` is already percent-encoded, and `now` is in UTC."""
    target, stamp = urlsplit(url), now.strftime("%Y%m%dT%H%M%SZ")
    sent = {**headers, "Host": target.netloc, "X-Sdk-Date": stamp}
    covered = {name.lower(): sent[name].strip() for name in sorted(sent, key=str.lower)}
    names = ";".join(covered)
    parameters = sorted(parse_qsl(target.query, keep_blank_values=True))
    request = [
        "GET",
        target.path.removesuffix("/") + "/",
        "&".join("=".join(quote(part, safe="") for part in pair) for pair in parameters),
        *(f"{name}:{value}" for name, value in covered.items()),
        "",
        names,
        _digest(""),
    ]
    statement = "\n".join((_ALGORITHM, stamp, _digest("\n".join(request))))
    signature = hmac.digest(secret_key.encode(), statement.encode(), "sha256").hex()
    return sent | {"Authorization": f"{_ALGORITHM} Access={access_key}, SignedHeaders={names}, Signature={signature}"}


def _digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()
