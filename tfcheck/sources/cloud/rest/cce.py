"""Persistent volume claims in a FlexibleEngine or Huawei Cloud CCE cluster."""

import hashlib
import hmac
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from tfcheck.model.cloud import CloudObject, CloudQuery
from tfcheck.model.values import JsonMap, mapping, text
from tfcheck.sources.cloud.calls import ReadError
from tfcheck.sources.cloud.rest.http import Http
from tfcheck.sources.cloud.rest.logins import variable
from tfcheck.sources.cloud.rest.replies import pick, present, vendor_data
from tfcheck.sources.cloud.rest.urls import chosen_endpoint, encoded_path, host_label, identifier, is_uuid

_ALGORITHM = "SDK-HMAC-SHA256"
_PAGE_SIZE = 500
_MOST_PAGES = 100


class _Login(NamedTuple):
    """The fields are named as in the provider block."""

    token: str
    access_key: str
    secret_key: str
    security_token: str
    project_id: str

    @property
    def usable(self) -> bool:
        return bool(self.token or (self.access_key and self.secret_key))

    def headers(self, url: str) -> dict[str, str]:
        if self.token:
            return {"X-Auth-Token": self.token}
        extra = {"X-Project-Id": self.project_id, "X-Security-Token": self.security_token}
        given = {name: value for name, value in extra.items() if value}
        return signed_headers(url, given, self.access_key, self.secret_key, datetime.now(UTC))


def read_cce(http: Http, query: CloudQuery) -> CloudObject:
    data = vendor_data("flexibleengine")
    read, source = data["claim"], data["claim"]["source"]
    cluster, namespace, region, name = (
        identifier(query.recorded.get(key), query.wanted.get(key), query.settings.get(key))
        for key in ("cluster_id", "namespace", "region", "name")
    )
    region = region or variable("OS_REGION_NAME")
    ids = (identifier(each).rpartition("/")[2] for each in (query.recorded.get("id"), query.external_name))
    uid = next(filter(is_uuid, ids), "")
    if not (cluster and namespace and region and (uid or name)):
        return CloudObject(source, "unidentified", "the evidence lacks the cluster id, namespace, region or name")
    path = encoded_path(read["path"].format(namespace=host_label(namespace, "namespace")))
    url = _base_url(query, data, host_label(cluster, "cluster id"), host_label(region, "region")) + path
    login = _login(http, query)
    claims = http.once.get(("cce", url, login), lambda: _list(http, url, login, read))
    namesake = next((each for each in claims if each["metadata"].get("name") == name), None)
    claim = next((each for each in claims if each["metadata"]["uid"] == uid), None) if uid else namesake
    if claim:
        found = present(source, claim, claim["metadata"]["uid"], read)
        found.attributes |= {"cluster_id": cluster, "region": region}
        return found
    reason = f"namespace {namespace} has no claim " + (f"with the UID {uid}" if uid else f"named {name}")
    if namesake:
        reason += f"; the claim named {name} has the UID {namesake['metadata']['uid']}"
    return CloudObject(source, "absent", reason)


def _list(http: Http, url: str, login: _Login, read: JsonMap) -> list[JsonMap]:
    """The API cannot get a claim by its UID."""
    claims: list[JsonMap] = []
    parameters = {"limit": str(_PAGE_SIZE)}
    for _ in range(_MOST_PAGES):
        page = f"{url}?{urlencode(parameters)}"
        reply = http.get(page, login.headers(page), read["permission"])
        if reply.status == 404 and pick(read["not_found"], reply.body):
            return []
        items = reply.body.get("items")
        if reply.status != 200 or not isinstance(items, list) or not all(map(_has_uid, items)):
            raise http.unexpected(url, reply)
        claims += items
        parameters["continue"] = text(mapping(reply.body.get("metadata")).get("continue"))
        if not parameters["continue"]:
            return claims
    raise ReadError(f"the list of claims did not end after {_MOST_PAGES} pages")


def _login(http: Http, query: CloudQuery) -> _Login:
    block = query.credentials
    project = identifier(block.get("project_id"), block.get("tenant_id"), variable("OS_PROJECT_ID"))
    login = _Login._make(identifier(block.get(key)) for key in _Login._fields)._replace(project_id=project)
    if not login.usable:
        login = _Login._make(map(variable, vendor_data("flexibleengine")["variables"]))
    if not login.usable:
        raise ReadError("no CCE credentials: set OS_AUTH_TOKEN, or OS_ACCESS_KEY, OS_SECRET_KEY and OS_PROJECT_ID")
    for secret in (login.token, login.access_key, login.secret_key, login.security_token):
        http.secret(secret)
    return login


def _has_uid(item: object) -> bool:
    return isinstance(mapping(mapping(item).get("metadata")).get("uid"), str)


def _base_url(query: CloudQuery, data: JsonMap, cluster: str, region: str) -> str:
    if chosen := chosen_endpoint(data["endpoint_variable"], cluster_id=cluster, region=region):
        return chosen
    vendor = data["types"][query.terraform_type]
    domain = text(query.settings.get("cloud")) or vendor.get("regions", {}).get(region) or vendor["domains"][0]
    if domain not in vendor["domains"]:
        raise ReadError(
            "the cloud named in the evidence is not the vendor's own, so no request was made; "
            f"set {data['endpoint_variable']} if you trust it"
        )
    return f"https://{cluster}.cce.{region}.{domain}"


def signed_headers(
    url: str, headers: Mapping[str, str], access_key: str, secret_key: str, now: datetime
) -> dict[str, str]:
    """The headers with Huawei's signature for a GET. The path of `url` is percent-encoded, and `now` is in UTC."""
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
