"""Google Cloud resources, by id, by self link, or by the arguments that make up the id."""

import re

from tfcheck.model.cloud import CloudObject, CloudQuery
from tfcheck.model.values import JsonMap, is_unset
from tfcheck.sources.cloud.calls import ReadError
from tfcheck.sources.cloud.rest.http import Http
from tfcheck.sources.cloud.rest.logins import google_headers
from tfcheck.sources.cloud.rest.replies import present, vendor_data
from tfcheck.sources.cloud.rest.urls import chosen_endpoint, encoded_path, filled, host_label, identifier, parts_of

_GOOGLE_LINK = re.compile(r"https://[a-z0-9-]+\.googleapis\.com/(?:(?:[a-z]+/)?(?:v[0-9]\w*|beta)/(?:b/)?)?(.*)", re.S)


def read_gcp(http: Http, query: CloudQuery) -> CloudObject:
    data = vendor_data("gcp")
    read = data["types"].get(query.terraform_type) or _by_self_link(query, data)
    if not read:
        return CloudObject("gcp", "unsupported", "there is no reader for this kind")
    source = read["permission"]
    parts = _identify(query, read)
    if not parts:
        return CloudObject(source, "unidentified", "the evidence has no id, and not all parts of one")
    service = data["services"][read["service"]]
    label = host_label(service.get("host", read["service"]).format_map(parts), "location")
    path = read.get("path", read["id"]).format_map(parts)
    base = chosen_endpoint(data["endpoint_variable"], service=label) or f"https://{label}.googleapis.com"
    url = base + service["prefix"] + encoded_path(path)
    reply = http.get(url, google_headers(http, query.credentials), source)
    if reply.status == 200 and any(reply.body.get(key) for key in ("name", "id", "metadata")):
        name = query.external_name or (parts["name"] if read.get("named", True) else "")
        return present(source, reply.body, name, data["common"], read)
    not_found = reply.status == 404 and set(reply.codes) & set(data["not_found"])
    if not_found and not re.search(data["wrong_project"], reply.message):
        return CloudObject(source, "absent", f"{path} was not found")
    raise http.unexpected(url, reply)


def _link_path(link: str) -> str:
    """The path of a self link. The host always comes from the reader's data."""
    match = _GOOGLE_LINK.fullmatch(link)
    if link and not match:
        raise ReadError("the self link in the evidence is not a Google https URL, so no request was made")
    return match[1] if match else ""


def _by_self_link(query: CloudQuery, data: JsonMap) -> JsonMap | None:
    """All of Compute Engine has one form of URL, so its types need no entry of their own."""
    if not (query.terraform_type or "").startswith("google_compute_"):
        return None
    path = _link_path(identifier(query.recorded.get("self_link")))
    for template in data["compute_ids"]:
        if parts := parts_of(template, path):
            return {"service": "compute", "id": template, "permission": f"compute.{parts['collection']}.get"}
    return None


def _identify(query: CloudQuery, read: JsonMap) -> dict[str, str] | None:
    template, recorded = read["id"], identifier(query.recorded.get("id"))
    if parts := parts_of(template, recorded):
        return parts
    link = identifier(query.recorded.get("self_link"), recorded if "://" in recorded else "")
    if parts := parts_of(template, _link_path(link)) or parts_of(template, identifier(query.external_name)):
        return parts
    if not read.get("named", True):
        return None
    # The state's project or region is where the object is, even if the spec has since moved on.
    stated = {
        key: value for each in (query.wanted, query.recorded) for key, value in each.items() if not is_unset(value)
    }
    values = {**query.settings, **stated}
    values["name"] = identifier(stated.get(read.get("name_argument", "name")), query.external_name)
    if values["name"].startswith("projects/"):
        return parts_of(template, values["name"])
    return parts_of(template, filled(template, values))
