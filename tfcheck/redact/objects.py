"""Seal a Kubernetes object. Its spec and status are public, bar what is known or looks to be secret."""

import json
from collections.abc import Iterator
from dataclasses import replace

from tfcheck.knowledge.documents import parse_document
from tfcheck.model.kube import LAST_APPLIED, PROVIDER_META, KubeObject
from tfcheck.model.values import JsonMap, mapping, mappings, text
from tfcheck.model.workdir import TIMEOUTS_KEY
from tfcheck.redact.messages import sealed_message
from tfcheck.redact.scopes import Scope
from tfcheck.redact.sealer import Sealer

_TYPED = ("forProvider", "initProvider", "atProvider")
_SECTIONS = ("metadata", "spec", "status")


def sealed_object(item: KubeObject, scope: Scope, sealer: Sealer) -> KubeObject:
    """Its conditions are left for `with_sealed_conditions`."""
    previous = item.previous_spec and _section(item.previous_spec, scope, sealer)
    body = _body(item.body, scope, sealer)
    is_same = body == item.body and previous == item.previous_spec
    return item if is_same else replace(item, body=body, previous_spec=previous)


def with_sealed_conditions(item: KubeObject, scope: Scope, sealer: Sealer) -> KubeObject:
    written = item.status.get("conditions")
    if not written:
        return item
    conditions = [
        {**each, "message": sealed_message(text(each["message"]), scope, sealer)} if each.get("message") else each
        for each in mappings(written)
    ]
    if conditions == written:
        return item
    return replace(item, body={**item.body, "status": {**item.status, "conditions": conditions}})


def _body(body: JsonMap, scope: Scope, sealer: Sealer) -> JsonMap:
    if body.get("kind") == "Secret" and body.get("apiVersion") == "v1":
        sealer.remember_base64(body.get("data"))
    result = sealer.members({key: value for key, value in body.items() if key not in _SECTIONS})
    result["metadata"] = _metadata(mapping(body.get("metadata")), scope, sealer)
    for section in ("spec", "status"):
        if isinstance(part := body.get(section), dict):
            result[section] = _section(part, scope, sealer)
    return result


def _section(part: JsonMap, scope: Scope, sealer: Sealer) -> JsonMap:
    result = sealer.members({key: value for key, value in part.items() if key not in (*_TYPED, "conditions")})
    for key in _TYPED:
        if key in part:
            result[key] = sealer.value(part[key], scope.root, scope.marked)
    if "conditions" in part:
        result["conditions"] = [_but_for_message(each, sealer) for each in mappings(part["conditions"])]
    return result


def _but_for_message(condition: JsonMap, sealer: Sealer) -> JsonMap:
    """A message is unpacked before it is sealed."""
    if "H4sI" not in text(condition.get("message")):
        return sealer.members(condition)
    return {**sealer.members({**condition, "message": ""}), "message": condition["message"]}


def _metadata(metadata: JsonMap, scope: Scope, sealer: Sealer) -> JsonMap:
    result = sealer.members(
        {key: value for key, value in metadata.items() if key not in ("managedFields", "annotations")}
    )
    if "annotations" in metadata:
        result["annotations"] = _annotations(mapping(metadata["annotations"]), scope, sealer)
    if "managedFields" in metadata:
        result["managedFields"] = list(_owners_of_arguments(metadata))
    return result


def _annotations(written: JsonMap, scope: Scope, sealer: Sealer) -> JsonMap:
    annotations = dict(written)
    applied = parse_document(text(annotations.pop(LAST_APPLIED, "")))
    private = parse_document(text(annotations.pop(PROVIDER_META, "")))
    annotations = sealer.members(annotations)
    if isinstance(applied, dict):
        annotations[LAST_APPLIED] = json.dumps(_body({**applied, "metadata": {}, "status": None}, scope, sealer))
    if isinstance(private, dict):
        annotations[PROVIDER_META] = json.dumps({TIMEOUTS_KEY: sealer.value(private.get(TIMEOUTS_KEY))})
    return annotations


def _owners_of_arguments(metadata: JsonMap) -> Iterator[JsonMap]:
    """Of managedFields, only who wrote which top-level argument. Deeper keys can quote values."""
    for entry in mappings(metadata["managedFields"]):
        owned = mapping(mapping(mapping(entry.get("fieldsV1")).get("f:spec")).get("f:forProvider"))
        if owned:
            fields: JsonMap = {"f:spec": {"f:forProvider": {name: {} for name in owned}}}
            yield {"manager": text(entry.get("manager")), "fieldsV1": fields}
