"""Any Azure resource, by its Resource Manager id."""

import re
from typing import NamedTuple

from tfcheck.model.cloud import CloudObject, CloudQuery
from tfcheck.model.values import JsonMap, mappings, sequence, text
from tfcheck.sources.cloud.calls import ReadError
from tfcheck.sources.cloud.rest.http import Http, Reply
from tfcheck.sources.cloud.rest.logins import azure_headers
from tfcheck.sources.cloud.rest.replies import present, vendor_data
from tfcheck.sources.cloud.rest.urls import chosen_endpoint, encoded_path, filled, identifier, is_uuid

_VERSION = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:-[A-Za-z]+)?")
_GROUP = "/subscriptions/{subscription_id}/resourceGroups/"
_GROUP_TYPE = "Microsoft.Resources/resourceGroups"


class ArmId(NamedTuple):
    subscription: str
    """Empty for what belongs to the tenant, such as a management group."""
    namespace: str
    types: tuple[str, ...]

    @property
    def full_type(self) -> str:
        return "/".join((self.namespace, *self.types))


def parse_id(path: str) -> ArmId | None:
    """The parts of an id, or None."""
    # An id is pairs of a type and a name. Each `providers` pair starts anew, for extensions such as locks.
    parts = path.split("/")[1:]
    if not path.lower().startswith(("/subscriptions/", "/providers/")) or len(parts) % 2 or re.search("[|;]", path):
        return None
    subscription = parts[1] if parts[0].lower() == "subscriptions" else ""
    namespace, types = "Microsoft.Resources", list[str]()
    for key, name in list(zip(parts[::2], parts[1::2], strict=True))[bool(subscription) :]:
        if key.lower() == "providers":
            namespace, types = name, []
        else:
            types.append(key)
    usable = types and (not subscription or is_uuid(subscription))
    return ArmId(subscription, namespace, tuple(types)) if usable else None


def read_azure(http: Http, query: CloudQuery) -> CloudObject:
    data = vendor_data("azure")
    read = data["types"].get(query.terraform_type, {})
    path = _id_of(query, read)
    if not path:
        return CloudObject("azure", "unidentified", "the evidence has no Resource Manager id")
    arm = parse_id(path)
    if not arm or (read and arm.full_type.lower() != read["type"].lower()):
        return CloudObject("azure", "unsupported", "its id is not the Resource Manager path of such a resource")
    encoded = encoded_path(path)
    base, cloud = _cloud_of(query, data)
    headers = azure_headers(http, query.credentials, cloud)
    version, known = (read["version"], True) if read else _discover(http, base, headers, arm)
    url, source = base + encoded, f"{arm.full_type}/read"
    reply = _get(http, url, version, headers, source)
    if reply.status == 200 and text(reply.body.get("id")):
        name = query.external_name or (text(reply.body.get("name")) if read else "")
        # A child without tags may keep them elsewhere, so only a top-level resource is known to have none.
        top_level = data["top_level"] if len(arm.types) == 1 and "location" in reply.body else {}
        return present(source, reply.body, name, data["common"], top_level, read)
    # Terraform makes up some child ids, and a path that Azure does not know is a 404 too.
    signs = data["parent_not_found"] + (data["not_found"] if known else [])
    if reply.status == 404 and (code := next((each for each in reply.codes if each in signs), None)):
        return CloudObject(source, "absent", f"{code} for {path}")
    raise http.unexpected(url, reply)


def _get(http: Http, url: str, version: str, headers: dict[str, str], permission: str) -> Reply:
    """The reply in this version or, where the region or cloud lacks it, in the newest that the refusal names."""
    reply = http.get(f"{url}?api-version={version}", headers, permission)
    if set(reply.codes) & set(vendor_data("azure")["wrong_version"]):
        offered = [each for each in _VERSION.findall(reply.message) if each != version]
        if offered:
            return http.get(f"{url}?api-version={_newest(offered)}", headers, permission)
    return reply


def _discover(http: Http, base: str, headers: dict[str, str], arm: ArmId) -> tuple[str, bool]:
    """The api-version, and whether Azure lists the type itself rather than only a parent."""
    scope = f"/subscriptions/{arm.subscription}" if arm.subscription else ""
    url = base + encoded_path(f"{scope}/providers/{arm.namespace}")
    listed = http.once.get(("azure", url.lower(), *headers.values()), lambda: _versions(http, url, headers))
    for depth in range(len(arm.types), 0, -1):
        if versions := listed.get("/".join(arm.types[:depth]).lower()):
            return _newest(versions), depth == len(arm.types)
    raise ReadError(f"Azure lists no api-version for {arm.full_type}")


def _versions(http: Http, url: str, headers: dict[str, str]) -> dict[str, list[str]]:
    version = vendor_data("azure")["discovery_version"]
    reply = _get(http, url, version, headers, "Microsoft.Resources/subscriptions/providers/read")
    if reply.status != 200 or "resourceTypes" not in reply.body:
        raise http.unexpected(url, reply)
    listed = {}
    for each in mappings(reply.body["resourceTypes"]):
        versions = map(text, sequence(each.get("apiVersions")))
        listed[text(each.get("resourceType")).lower()] = list(filter(_VERSION.fullmatch, versions))
    return listed


def _newest(versions: list[str]) -> str:
    """The newest API version. Previews count only when there is nothing else."""
    return max(versions, key=lambda version: (version[-1].isdigit(), version))


def _id_of(query: CloudQuery, read: JsonMap) -> str:
    """The resource's id. Before the first read there is none, but a top-level resource's follows from its name."""
    named = query.external_name if query.external_name.startswith("/") else ""
    if (path := identifier(query.recorded.get("id"), named)) or not read or read["type"].count("/") > 1:
        return path
    within_group = "" if read["type"] == _GROUP_TYPE else f"{{resource_group_name}}/providers/{read['type']}/"
    values = {**query.settings, **query.wanted, "name": identifier(query.wanted.get("name"), query.external_name)}
    return filled(_GROUP + within_group + "{name}", values)


def _cloud_of(query: CloudQuery, data: JsonMap) -> tuple[str, JsonMap]:
    """The evidence can only choose among Microsoft's own clouds."""
    chosen, clouds = chosen_endpoint(data["endpoint_variable"]), data["clouds"]
    if chosen:
        return chosen, next((each for each in clouds.values() if each["endpoint"] == chosen), clouds["public"])
    cloud = clouds.get(text(query.settings.get("environment")).lower() or "public")
    if not cloud or query.settings.get("metadata_host"):
        raise ReadError(f"the evidence names an Azure cloud that is not known; set {data['endpoint_variable']}")
    return cloud["endpoint"], cloud
