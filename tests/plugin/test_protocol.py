"""Schemas and values. Messages are spelled in bytes, so that a wrong field number shows."""

import json

import pytest

from tfcheck.plugin.errors import PluginError
from tfcheck.plugin.messages import message_class
from tfcheck.plugin.schema import Attribute, Block, parse_block
from tfcheck.plugin.values import UNKNOWN, as_json, complete

OPTIONAL, COMPUTED, SENSITIVE = b"\x28\x01", b"\x30\x01", b"\x38\x01"


def chunk(field, data):
    assert len(data) < 128
    return bytes([field << 3 | 2, len(data)]) + data


def attribute(name, cty_type=None):
    return chunk(1, name.encode()) + (chunk(2, json.dumps(cty_type).encode()) if cty_type else b"")


def parsed(protocol, *attributes):
    return parse_block(message_class(protocol, "Block").FromString(b"".join(chunk(2, each) for each in attributes)))


def test_configurable_set_of_objects_becomes_a_block():
    rules = ["set", ["object", {"port": "number"}]]
    root = parsed(5, attribute("rule", rules) + OPTIONAL, attribute("seen", rules) + COMPUTED)
    assert root.blocks == {"rule": Block({"port": Attribute("number", "o")}, nesting="set", flags="o")}
    assert root.attributes == {"seen": Attribute(rules, "c")}


@pytest.mark.parametrize(("protocol", "write_only"), [(5, b"\x50\x01"), (6, b"\x58\x01")])
def test_write_only_has_another_number_in_each_protocol(protocol, write_only):
    assert parsed(protocol, attribute("key", "string") + OPTIONAL + write_only).attributes["key"].flags == "ow"


def test_nested_attributes_keep_their_secrets_marked():
    as_list = b"\x18\x02"
    nested = chunk(10, chunk(1, attribute("key", "string") + OPTIONAL + SENSITIVE) + as_list)
    root = parsed(6, attribute("rule") + nested + OPTIONAL, attribute("seen") + nested + COMPUTED)
    assert root.blocks == {"rule": Block({"key": Attribute("string", "os")}, nesting="list", flags="o")}
    assert root.attributes == {"seen": Attribute(["list", ["object", {"key": "string"}]], "cs")}


def test_settings_are_completed_converted_and_checked():
    features = Block({"purge": Attribute("bool", "o"), "keep": Attribute("bool", "o")}, nesting="list")
    block = Block({"port": Attribute("string", "o"), "key": Attribute("string", "o")}, {"features": features})
    completed = complete(block, {"port": 80, "features": {"purge": "false"}})
    assert completed == {"port": "80", "key": None, "features": [{"purge": False, "keep": None}]}
    with pytest.raises(PluginError, match="no such provider setting: region"):
        complete(block, {"region": "x"})
    with pytest.raises(PluginError, match="not an object"):
        complete(block, {"features": "all"})


def test_values_become_plain_data():
    cty_type = ["object", {"ratio": "number", "body": "dynamic", "later": "string", "name": "string"}]
    value = {"ratio": "0.1", "body": [b'["tuple",["number","bool"]]', ["1e3", True]], "later": UNKNOWN, "name": "1"}
    assert as_json(cty_type, value) == {"ratio": 0.1, "body": [1000, True], "later": None, "name": "1"}
