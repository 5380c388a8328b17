"""Kyma environments, through SAP BTP's provisioning service."""

import json
from pathlib import Path

from tfcheck.model.cloud import CloudObject, CloudQuery
from tfcheck.model.paths import Key, fold, snake
from tfcheck.model.values import Json, JsonMap, mapping, mappings, text
from tfcheck.sources.cloud.calls import ReadError
from tfcheck.sources.cloud.rest.http import Http
from tfcheck.sources.cloud.rest.logins import variable
from tfcheck.sources.cloud.rest.replies import present, vendor_data
from tfcheck.sources.cloud.rest.urls import identifier, is_uuid, own_url


def read_btp(http: Http, query: CloudQuery) -> CloudObject:
    read = vendor_data("btp")["environment"]
    uid = next(filter(is_uuid, (identifier(query.recorded.get("id")), query.external_name)), "")
    name = identifier(query.wanted.get("name"), query.external_name, query.identity.name)
    expected = identifier(query.recorded.get("subaccount_guid"), query.settings.get("subaccount_guid")).lower()
    guid, environments = http.once.get("btp", lambda: _list(http, read))
    if expected and guid and expected != guid:
        raise ReadError(f"the binding is for subaccount {guid}, but the environment belongs to {expected}")
    for each in environments:
        parameters = _object(each.get("parameters"))
        named = each.get("environmentType") == "kyma" and parameters.get("name", each.get("name")) == name
        if each["id"].lower() == uid.lower() if uid else named:
            # Older providers keep the resource's name in the annotation, newer ones the id.
            by_name = query.external_name and not is_uuid(query.external_name)
            found = present(read["source"], each, query.external_name if by_name else each["id"], read)
            if parameters:
                found.attributes["parameters"] = _spelled_like(parameters, query.wanted.get("parameters"))
            return found
    if not (expected and guid):
        raise ReadError("the binding's subaccount has no such environment, but it may not be the right subaccount")
    return CloudObject(read["source"], "absent", f"subaccount {guid} has no environment {uid or name}")


def _list(http: Http, read: JsonMap) -> tuple[str, list[JsonMap]]:
    """The subaccount's id in lower case, which is empty if nothing tells it, and its environments."""
    # One list serves every query, and unlike a 404 for one id it shows that the subaccount is there.
    binding = _binding()
    uaa, endpoints = _object(binding.get("uaa")), _object(binding.get("endpoints"))
    url = own_url(text(endpoints.get("provisioning_service_url")), "the binding's provisioning_service_url")
    url += read["path"]
    headers = {"Authorization": f"Bearer {_token(http, binding, uaa)}"}
    reply = http.get(url, headers, read["permission"])
    listed = reply.body.get("environmentInstances")
    if reply.status != 200 or not isinstance(listed, list) or not all(map(_has_id, listed)):
        raise http.unexpected(url, reply)
    guid = identifier(*(each.get("subaccountGUID") for each in listed), uaa.get("subaccountid"))
    return guid.lower(), listed


def _token(http: Http, binding: JsonMap, uaa: JsonMap) -> str:
    url = own_url(text(uaa.get("url")), "the binding's uaa.url") + "/oauth/token"
    form = {
        "grant_type": "client_credentials",
        "client_id": text(uaa.get("clientid")),
        "client_secret": http.secret(text(uaa.get("clientsecret"))),
    }
    user, password = variable("BTP_USERNAME"), http.secret(variable("BTP_PASSWORD"))
    if binding.get("grant_type") != "client_credentials":
        if not (user and password):
            raise ReadError("this BTP binding logs in as a user: set BTP_USERNAME and BTP_PASSWORD")
        form |= {"grant_type": "password", "username": user, "password": password}
    reply = http.log_in(url, form)
    if reply.status != 200 or not (token := text(reply.body.get("access_token"))):
        raise http.unexpected(url, reply)
    return http.secret(token)


def _binding() -> JsonMap:
    if not (path := variable("BTP_BINDING_FILE")):
        raise ReadError("no SAP BTP credentials: set BTP_BINDING_FILE to the Cloud Management binding, as JSON")
    try:
        binding = _object(Path(path).read_bytes())
    except OSError as error:
        raise ReadError(f"cannot read BTP_BINDING_FILE: {error.strerror}") from None
    if not binding:
        raise ReadError("BTP_BINDING_FILE does not hold a JSON object")
    return mapping(binding.get("credentials")) or binding


def _has_id(item: Json) -> bool:
    return isinstance(mapping(item).get("id"), str)


def _object(value: Json) -> JsonMap:
    """The API and Kubernetes Secrets both hold objects as JSON text."""
    try:
        return mapping(json.loads(value) if isinstance(value, str | bytes) else value)
    except (ValueError, RecursionError):
        return {}


def _spelled_like(value: Json, wanted: Json) -> Json:
    """The spec arrives with its field names respelled and its map keys untouched; the reply must match it."""
    like = {key: item for each in mappings(wanted) for key, item in each.items()}
    if isinstance(value, list):
        return [_spelled_like(item, like) for item in value]
    if not isinstance(value, dict):
        return value
    if any(isinstance(key, Key) for key in like):
        return {Key(key): item for key, item in value.items()}
    spellings = {fold(key): key for key in like}
    names = {key: spellings.get(fold(key)) or (snake(key) if key.isalnum() else Key(key)) for key in value}
    return {names[key]: _spelled_like(item, like.get(names[key])) for key, item in value.items()}
