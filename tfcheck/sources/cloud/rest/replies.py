"""Turn a vendor's reply into Terraform's attributes, as the data under readers/ says."""

import jmespath

from tfcheck.knowledge import table
from tfcheck.model.cloud import CloudObject
from tfcheck.model.values import Json, JsonMap, text
from tfcheck.sources.cloud.calls import ReadError


def vendor_data(vendor: str) -> JsonMap:
    return table(f"readers/{vendor}")


def pick(expression: str, body: JsonMap) -> Json:
    try:
        return jmespath.search(expression, body)
    except jmespath.exceptions.JMESPathTypeError:
        raise ReadError("the cloud sent a malformed reply: a field has an unexpected type") from None


def attributes_of(paths: JsonMap, body: JsonMap) -> JsonMap:
    """The attributes that the reply holds."""
    # A nested table is a block with one item. What the reply leaves out stays out, and so counts as not read.
    attributes: JsonMap = {}
    for name, path in paths.items():
        if isinstance(path, dict):
            if block := attributes_of(path, body):
                attributes[name] = [block]
        elif (value := pick(path, body)) is not None:
            attributes[name] = value
    return attributes


def present(source: str, body: JsonMap, external_name: str, *reads: JsonMap) -> CloudObject:
    """The external resource that the reply describes."""
    # Later reads refine earlier ones: the vendor's common part comes first, then the type's own.
    found = CloudObject(source, "present", external_name=external_name)
    for read in reads:
        found.attributes |= attributes_of(read.get("attributes", {}), body)
        if "status" in read:
            found.status = text(pick(read["status"], body)) or found.status
        if "message" in read:
            found.status_message = text(pick(read["message"], body)) or found.status_message
    return found
