"""Questions to the live cloud, and its answers."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tfcheck.model.kube import Identity
from tfcheck.model.values import JsonMap


class CloudOptions(NamedTuple):
    profile: str | None = None
    role_arn: str | None = None
    workdir_credentials: bool = False
    cloudtrail: bool = False
    concurrency: int = 32
    timeout: float = 10.0
    """Seconds for one request."""


@dataclass(slots=True)
class CloudQuery:
    """Everything in it comes from evidence, and is untrusted."""

    identity: Identity
    terraform_type: str | None
    external_name: str
    wanted: JsonMap
    """The configuration, or the spec, in Terraform's names and shapes."""
    recorded: JsonMap
    """The state, or the status, likewise. Empty before the object has been read."""
    settings: JsonMap
    """The public part of the provider block, such as the region, under the spec's own region or project."""
    credentials: JsonMap = field(default_factory=dict, repr=False)
    """The whole provider block. Empty without --workdir-credentials."""
    search_by_tags: bool = False
    """Also look for every object that carries this resource's crossplane-name and crossplane-kind tags."""


class CloudCall(NamedTuple):
    """A write to the object, from the cloud's audit log."""

    time: float
    operation: str
    caller: str


@dataclass(slots=True)
class CloudObject:
    source: str
    """The API call, such as `ec2:DescribeVpcs`."""
    outcome: Literal["present", "absent", "unidentified", "unsupported", "failed"]
    """`unidentified`: the evidence has no identifier to ask for. `failed`: denied, throttled or unreachable."""
    reason: str = ""
    attributes: JsonMap = field(default_factory=dict)
    """In Terraform's names and shapes. A key that is absent was not read; an empty value was read and is empty."""
    external_name: str = ""
    """What the external-name annotation must hold to mean this object."""
    status: str = ""
    status_message: str = ""
    tagged: list[str] | None = None
    """The external names of the objects with this resource's tags; None when they were not searched for."""
    calls: list[CloudCall] | None = None
    """None when the audit log was not read."""
    gaps: list[str] = field(default_factory=list)
    """Parts of the read that failed, such as the tags or the audit log, each with the reason."""
