"""The plugin client against real plugins and their servers."""

from contextlib import closing

import pytest

from tfcheck.plugin.client import Plugin
from tools.programs import provider_binary
from tools.servers import SERVERS


@pytest.mark.parametrize(
    ("provider", "protocol", "resource_type", "existing", "attribute"),
    [
        ("vault", 5, "vault_mount", "secret", "type"),
        ("postgresql", 5, "postgresql_database", "postgres", "owner"),
        ("kubernetes", 6, "kubernetes_namespace_v1", "default", "metadata"),
    ],
)
def test_an_object_is_found_and_another_is_gone(tmp_path, provider, protocol, resource_type, existing, attribute):
    with SERVERS[provider](tmp_path) as server, closing(Plugin([str(provider_binary(provider))], {})) as plugin:
        plugin.configure(server.settings)
        version = plugin.schema(resource_type).version
        found, gone = (
            plugin.read(resource_type, plugin.upgrade(resource_type, version, {"id": name}))
            for name in (existing, "absent")
        )
    assert plugin.protocol == protocol
    assert found[attribute]
    assert gone is None
