"""Which account and region the evidence says that an object is in."""

import re
from typing import NamedTuple

from tfcheck.model.cloud import CloudQuery
from tfcheck.model.values import text
from tfcheck.sources.cloud.calls import ReadError

_REGION = re.compile(r"[a-z]{2,4}(-[a-z]{2,12}){1,2}-[0-9]{1,2}")
_ARN = re.compile(r"arn:(?P<partition>aws[a-z-]*):[a-z0-9-]+:(?P<region>[a-z0-9-]*):(?P<account>[0-9]{12})?:")
_QUEUE_URL = re.compile(r"https?://(?:sqs\.(?P<region>[a-z0-9-]+)\.amazonaws\.)?[^/]*/(?P<account>[0-9]{12})/")
_OWN_FIELDS = ("arn", "db_instance_arn", "db_cluster_arn", "queue_arn", "id", "url")
_OWNER_FIELDS = ("owner_id", "registry_id")
_HOME_REGIONS = {"aws": "us-east-1", "aws-cn": "cn-northwest-1", "aws-us-gov": "us-gov-west-1"}


class Place(NamedTuple):
    region: str
    account: str
    """Empty when the evidence does not say."""

    @property
    def partition(self) -> str:
        return "aws-cn" if self.region.startswith("cn-") else "aws-us-gov" if "-gov-" in self.region else "aws"


def place_of(query: CloudQuery, regional: bool) -> Place:
    own = [query.external_name, *(text(query.recorded.get(name)) for name in _OWN_FIELDS)]
    stated = [found.groupdict() for each in own if (found := _ARN.match(each) or _QUEUE_URL.match(each))]
    stated += [
        {"account": each} for name in _OWNER_FIELDS if re.fullmatch(r"\d{12}", each := text(query.recorded.get(name)))
    ]

    def first(part: str) -> str:
        return next((each[part] for each in stated if each.get(part)), "")

    asked = text(query.settings.get("region")) or text(query.wanted.get("region"))
    if not regional and asked.endswith("-global"):
        asked = ""
    region = asked or first("region") or ("" if regional else _HOME_REGIONS.get(first("partition"), "us-east-1"))
    if not region:
        raise ReadError("the evidence does not name the region")
    if not _REGION.fullmatch(region):  # it becomes a part of the host name
        raise ReadError("the region in the evidence is not the name of an AWS region")
    if regional and first("region") not in ("", region):
        raise ReadError(f"the object is recorded in region {first('region')}, but the resource asks for {region}")
    return Place(region, first("account"))
