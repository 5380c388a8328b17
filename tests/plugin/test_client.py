import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import ROOT
from tfcheck.plugin.client import Plugin
from tfcheck.plugin.errors import CallFailed, PluginError
from tfcheck.plugin.messages import Call


def started(protocol=5, seconds=30):
    command = [sys.executable, str(Path(__file__).with_name("fake_plugin.py")), str(protocol)]
    return closing(Plugin(command, {"PYTHONPATH": str(ROOT)}, seconds))


def read(plugin, name):
    return plugin.read("fake_thing", plugin.upgrade("fake_thing", 2, {"name": name}))


@pytest.mark.parametrize("protocol", [5, 6])
def test_an_object_is_read(protocol, monkeypatch):
    monkeypatch.setenv("VAULT_TOKEN", "the user's own")
    with started(protocol) as plugin:
        assert (plugin.protocol, plugin.resource_types) == (protocol, ["fake_thing"])
        assert plugin.schema("fake_thing").version == 2
        with pytest.raises(PluginError, match="denied"):
            plugin.configure({"token": "wrong"})
        plugin.configure({"token": "right"})
        assert read(plugin, "gone") is None
        with pytest.raises(PluginError, match="no state"):
            read(plugin, "mute")
        with pytest.raises(ValueError, match="may not be sent"):
            plugin._ask(Call.PLAN)
        environment = read(plugin, "here")["extra"]
        assert "VAULT_TOKEN" not in environment
    assert not os.path.exists(environment["HOME"])
    with pytest.raises(ProcessLookupError):
        os.kill(int(environment["PID"]), 0)


@pytest.mark.parametrize(("name", "message"), [("crash", "crashed"), ("hang", "no answer within 2 s")])
def test_a_plugin_that_fails_is_stopped(name, message):
    with started(seconds=2) as plugin:
        with pytest.raises(CallFailed, match=message):
            read(plugin, name)
        with pytest.raises(CallFailed, match="has stopped"):
            read(plugin, "here")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["/no/such/plugin"], "cannot be started: No such file"),
        (["/bin/sh", "-c", "exit 1"], "stopped without a word"),
        (["/bin/sh", "-c", "echo '1|4|unix|/tmp/plugin1|grpc|'"], "protocol 5 or 6: it said '1.4.unix"),
    ],
)
def test_what_is_no_plugin_is_named(command, message):
    with pytest.raises(PluginError, match=message):
        Plugin(command, {})
