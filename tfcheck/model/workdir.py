"""One upjet Terraform workdir."""

from msgspec import Struct

from tfcheck.model.values import JsonMap, mapping


class Pod(Struct, frozen=True):
    namespace: str
    name: str
    container: str


class NoWorkdir(Struct, frozen=True):
    """Why the cluster gave no workdir for a resource."""

    reason: str
    is_fault: bool
    """Something went wrong, as opposed to a provider that simply keeps none."""
    pod: Pod | None = None


class Config(Struct, frozen=True):
    source: str
    arguments: JsonMap
    prevent_destroy: bool = False
    ignore_changes: list[str] = []
    timeouts: JsonMap = {}
    provider_name: str = ""
    provider_settings: JsonMap = {}
    provider_source: str = ""
    provider_version: str = ""


class State(Struct, frozen=True):
    source: str
    serial: int = 0
    lineage: str = ""
    terraform_version: str = ""
    synthesised: bool = False
    """Made up by upjet from the managed resource and not yet refreshed, so it says nothing about the cloud."""
    attributes: JsonMap | None = None
    """None when the state holds no instance."""
    tainted: bool = False
    schema_version: int = 0
    provider_source: str = ""
    sensitive_names: list[str] = []
    timeouts: dict[str, float] = {}
    """Seconds per operation, from `private`."""
    private: str = ""
    """Opaque provider data. Redaction drops it."""


class StrayFile(Struct, frozen=True):
    """A configuration file that upjet did not write. Terraform loads it all the same."""

    source: str
    overrides: bool
    addresses: list[str]


class Workdir(Struct, frozen=True):
    source: str
    terraform_type: str
    name: str
    uid: str | None = None
    config: Config | None = None
    state: State | None = None
    backup: State | None = None
    locked_version: str | None = None
    """From the lock file; None when there is none, or it does not list the provider."""
    stray_files: list[StrayFile] = []
    unreadable: list[str] = []
    """Why a file of this workdir could not be used."""
    pod: Pod | None = None
    path_in_pod: str | None = None
    orphaned: bool = False
    """A scan of the whole cluster found no resource with its UID."""
    module: str = ""
    """Such as `module.network`. Upjet uses none."""

    @property
    def address(self) -> str:
        return f"{self.module}.{self.terraform_type}.{self.name}".removeprefix(".")

    @property
    def key(self) -> str:
        return f"{self.source}/{self.address}"

    @property
    def attributes(self) -> JsonMap:
        return mapping(self.state.attributes) if self.state else {}

    @property
    def tainted(self) -> bool:
        return self.state is not None and self.state.tainted

    @property
    def provider_version(self) -> str:
        return self.locked_version or (self.config.provider_version if self.config else "")


TIMEOUTS_KEY = "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0"
_OPERATIONS = ("create", "read", "update", "delete", "default")


def timeouts_in(private: JsonMap) -> dict[str, float]:
    """Seconds per operation in decoded private state, which the provider-meta annotation also holds."""
    nanoseconds = mapping(private.get(TIMEOUTS_KEY))
    limits = ((name, value) for name, value in nanoseconds.items() if name in _OPERATIONS)
    return {name: value / 1e9 for name, value in limits if type(value) is int and 0 < value < 2**63}
