"""Recent writes to an object, from CloudTrail."""

import json
import threading
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tfcheck.model.cloud import CloudCall
from tfcheck.model.values import Json, JsonMap, mapping, text
from tfcheck.sources.cloud.aws.clients import Connection, Once
from tfcheck.sources.cloud.aws.recipes import Recipe

WINDOW = timedelta(hours=6)
MOST_PAGES = 4
INTERVAL = 0.5  # AWS allows two lookups a second

_LOGGED_IN_VIRGINIA = ("cloudfront", "iam", "route53")
_EVENT_SOURCES = {"elbv2": "elasticloadbalancing"}


class _Write(NamedTuple):
    call: CloudCall
    source: str
    names: frozenset[str]


class Trail:
    """A lookup takes one filter, and many events list no resource. So all objects share one lookup per event name."""

    def __init__(self) -> None:
        self._once = Once()
        self._lock = threading.Lock()
        self._next = 0.0

    def writes(
        self, connection: Connection, recipe: Recipe, identifiers: list[str], arn: str, partition: str
    ) -> tuple[list[CloudCall], bool]:
        """The writes, oldest first, and whether the whole window was read."""
        service = recipe.call.service
        if service in _LOGGED_IN_VIRGINIA and partition == "aws":
            connection = connection._replace(region="us-east-1")
        filters = [("EventName", name) for name in recipe.writes] or [("ResourceName", identifiers[0])]
        source = _EVENT_SOURCES.get(service, service) if recipe.writes else None
        lookups = [self._lookup(connection, *each) for each in filters]
        calls = [
            write.call
            for writes, _ in lookups
            for write in writes
            if source in (None, write.source)
            and (arn in write.names or all(_forms(each) & write.names for each in identifiers))
        ]
        return sorted(calls), all(whole for _, whole in lookups)

    def _lookup(self, connection: Connection, key: str, value: str) -> tuple[list[_Write], bool]:
        def look() -> tuple[list[_Write], bool]:
            params: JsonMap = {
                "LookupAttributes": [{"AttributeKey": key, "AttributeValue": value}],
                "StartTime": datetime.now(UTC) - WINDOW,
                "MaxResults": 50,
            }
            clients, keys, region = connection
            writes: list[_Write] = []
            for _ in range(MOST_PAGES):
                page = clients.send(keys, region, "cloudtrail", "LookupEvents", params, self._pace)
                writes += filter(None, map(_write, page.get("Events", [])))
                if not page.get("NextToken"):
                    return writes, True
                params["NextToken"] = page["NextToken"]
            return writes, False

        return self._once.get((connection, key, value), look)

    def _pace(self) -> None:
        with self._lock:
            time.sleep(max(0.0, self._next - time.monotonic()))
            self._next = time.monotonic() + INTERVAL


def _write(event: JsonMap) -> _Write | None:
    try:
        record = mapping(json.loads(event.get("CloudTrailEvent", "")))
    except ValueError:
        return None
    if text(record.get("readOnly", event.get("ReadOnly"))) == "true" or record.get("errorCode"):
        return None
    who = mapping(record.get("userIdentity"))
    caller = text(who.get("arn") or who.get("invokedBy") or event.get("Username"))
    mentioned = _strings([record.get("requestParameters"), record.get("responseElements"), event.get("Resources")])
    return _Write(
        CloudCall(event["EventTime"].timestamp(), event["EventName"], caller),
        text(record.get("eventSource")).partition(".")[0],
        frozenset(form for each in mentioned for form in _forms(each)),
    )


def _forms(name: str) -> set[str]:
    """A request may name an object by its ARN or URL, and a DNS record with a final dot."""
    short = name.rpartition("/")[2] if name.startswith(("arn:", "http", "/hostedzone/")) else name
    return {name, short.removesuffix(".")} - {""}


def _strings(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        # A tag's value often is the name of some other object.
        yield from _strings([each for key, each in value.items() if not key.lower().startswith("tag")])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
