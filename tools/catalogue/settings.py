"""Dummy provider settings. A provider must be configured before it plans, or its plan hooks panic."""

import json
from typing import Any

from tools.catalogue.sandbox import DUMMY_GUID

STUB_PLACEHOLDER = "{stub}"
SHORTEST_ECHO = 6  # shorter settings ("none", "true") are also honest defaults

BUILT_IN: dict[str, dict[str, Any]] = {
    "aws": {
        "region": "us-east-1",
        "access_key": "tfcheck-dummy",
        "secret_key": "tfcheck-dummy",
        "skip_credentials_validation": True,
        "skip_requesting_account_id": True,
        "skip_metadata_api_check": "true",
        "max_retries": 1,
    },
    "azurerm": {
        "subscription_id": DUMMY_GUID,
        "tenant_id": DUMMY_GUID,
        "client_id": DUMMY_GUID,
        "use_cli": False,
        "use_msi": True,
        "msi_endpoint": f"{STUB_PLACEHOLDER}/token",
        "resource_provider_registrations": "none",
        "features": [{}],
    },
    "google": {
        "access_token": "tfcheck-dummy",
        "project": "tfcheck-dummy",
        "region": "us-central1",
        "zone": "us-central1-a",
    },
}


def with_stub(settings: dict[str, Any], stub: str) -> dict[str, Any]:
    return dict(json.loads(json.dumps(settings).replace(STUB_PLACEHOLDER, stub)))


def echoes(settings: dict[str, Any]) -> list[str]:
    """Text that marks a planned value as a copy of these settings rather than a default."""
    return [value for value in settings.values() if isinstance(value, str) and len(value) >= SHORTEST_ECHO]
