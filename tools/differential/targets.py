"""What the bases of each folder are applied to, and how well tfcheck must do there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tfcheck.model.values import JsonMap
from tfcheck.plugin.stand_in import stand_in
from tools.lab import NOWHERE
from tools.moto_server import moto_server
from tools.servers import SERVERS

_NOBODY = "00000000-0000-0000-0000-000000000001"
_AWS = {
    "access_key": "FAKEKEYID7Q2ZX4M9VB1",
    "secret_key": "fake-secret-key-Zr8wLq31xTn6VbYd",
    "region": "eu-west-1",
    "max_retries": 1,
    "s3_use_path_style": True,
    "skip_credentials_validation": True,
    "skip_metadata_api_check": "true",
}
_GOOGLE = {"access_token": "fake-google-token", "project": "demo", "region": "europe-west1", "zone": "europe-west1-b"}
_AZURE = {
    **dict.fromkeys(("subscription_id", "tenant_id", "client_id"), _NOBODY),
    "features": [{}],
    "resource_provider_registrations": "none",
    "use_cli": False,
    "use_msi": True,
}


class Target(NamedTuple):
    edits: int = 400
    required: float = 0.97
    at_once: int = 1
    """Resources that are created side by side."""
    is_written: bool = False
    """No server stands in for this cloud, so states are written from the plan that would create them."""


TARGETS = {
    "aws": Target(edits=1500, required=0.98, at_once=200),
    "vault": Target(),
    "postgresql": Target(),
    "kubernetes": Target(at_once=10),
    "google": Target(is_written=True),
    "azurerm": Target(is_written=True),
}


class Backend(NamedTuple):
    provider: str
    settings: JsonMap
    environment: dict[str, str]
    version: str = ""
    """Of the plugin, where it is not the pinned one."""


@contextmanager
def backend(target: str, folder: Path) -> Iterator[Backend]:
    # Some clients put a label before the endpoint's host; a proxy keeps those on loopback too.
    if target == "aws":
        with moto_server() as endpoint:
            yield Backend(target, _AWS, {"AWS_ENDPOINT_URL": endpoint, **_proxied(NOWHERE)})
    elif target in SERVERS:
        with SERVERS[target](folder) as server:
            yield Backend(target, server.settings, _proxied(NOWHERE))
    else:
        with stand_in() as url:
            settings = _GOOGLE if target == "google" else {**_AZURE, "msi_endpoint": f"{url}/token"}
            offline = {"GCE_METADATA_HOST": url.removeprefix("http://"), "ARM_PROVIDER_ENHANCED_VALIDATION": "false"}
            yield Backend(target, settings, offline | _proxied(url))


def _proxied(url: str) -> dict[str, str]:
    return {"HTTP_PROXY": url, "HTTPS_PROXY": url}
