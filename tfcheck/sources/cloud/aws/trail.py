"""Recent writes to an object, from CloudTrail."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from typing import NamedTuple

from tfcheck.model.cloud import CloudCall
from tfcheck.model.values import Json, JsonMap, mapping, text
from tfcheck.sources.cloud.aws.clients import Connection
from tfcheck.sources.cloud.aws.place import Place
from tfcheck.sources.cloud.aws.recipes import Call, Recipe
from tfcheck.syntax.json_text import json_object

WINDOW = timedelta(hours=6)
MOST_PAGES = 4

_PARAMS = {"LookupAttributes": "filters", "StartTime": "start", "MaxResults": "`50`"}
_LOOKUP = Call("cloudtrail", "LookupEvents", _PARAMS, page_by=["NextToken", "NextToken"])
_LOGGED_IN_HOME_REGION = ("cloudfront", "iam", "route53")
_EVENT_SOURCES = {"elbv2": "elasticloadbalancing"}
_NAME_IN_ARN = re.compile(r"arn:(?:[^:]*:){4}(?:[a-z-]+[:/])?(.+)")


class _Write(NamedTuple):
    call: CloudCall
    source: str
    names: frozenset[str]


def recent_writes(
    connection: Connection, recipe: Recipe, identifiers: list[str], arn: str, place: Place
) -> tuple[list[CloudCall], bool]:
    """The writes, oldest first, and whether the whole window was read."""
    service, once = recipe.call.service, connection.clients.once
    if service in _LOGGED_IN_HOME_REGION:
        connection = connection._replace(region=place.home_region)
    # A lookup takes one filter, and many events list no resource. So all objects share one lookup per event name.
    filters = [("EventName", name) for name in recipe.writes] or [("ResourceName", identifiers[0])]
    lookups = [once.get((connection, each), partial(_look_up, connection, *each)) for each in filters]
    source = _EVENT_SOURCES.get(service, service) if recipe.writes else None
    calls = [
        write.call
        for writes, _ in lookups
        for write in writes
        if source in (None, write.source)
        and (arn in write.names or all(_forms(each) & write.names for each in identifiers))
    ]
    return sorted(calls), all(whole for _, whole in lookups)


def _look_up(connection: Connection, key: str, value: str) -> tuple[list[_Write], bool]:
    scope = {"filters": [{"AttributeKey": key, "AttributeValue": value}], "start": datetime.now(UTC) - WINDOW}
    pages = list(islice(connection.pages(_LOOKUP, scope), MOST_PAGES))
    events = (event for page in pages for event in page.get("Events", []))
    return list(filter(None, map(_write, events))), not pages[-1].get("NextToken")


def _write(event: JsonMap) -> _Write | None:
    record = json_object(event.get("CloudTrailEvent", ""))
    if not record or text(record.get("readOnly", event.get("ReadOnly"))) == "true" or record.get("errorCode"):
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
    """The name, and its short forms. A request may give an ARN or URL, and a DNS record with a final dot."""
    short = name.rpartition("/")[2] if name.startswith(("arn:", "http", "/hostedzone/")) else name
    in_arn = _NAME_IN_ARN.fullmatch(name)
    return {name, short.removesuffix("."), in_arn[1] if in_arn else ""} - {""}


def _strings(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        # A tag's value often is the name of some other object.
        yield from _strings([each for key, each in value.items() if not key.lower().startswith("tag")])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
