"""The catalogue generator's wire codec, schema reader, file format and command line."""

import json
import urllib.error
import urllib.request
import zipfile
from pathlib import Path

import pytest

from tools.catalogue import archive, sandbox, settings
from tools.catalogue.__main__ import parse_arguments
from tools.catalogue.plugin import PluginError, parse_handshake
from tools.catalogue.schema import Attribute, Block, parse_block
from tools.catalogue.values import complete
from tools.catalogue.wire import Message, encode

OPTIONAL, COMPUTED = b"\x28\x01", b"\x30\x01"
META = archive.metadata("acme/widget", "1.2.3")


def chunk(field: int, data: bytes) -> bytes:
    assert len(data) < 128
    return bytes([field << 3 | 2, len(data)]) + data


def test_encoding_matches_protocol_buffers() -> None:
    assert encode("ab", b"x" * 300) == b"\x0a\x02ab\x12\xac\x02" + b"x" * 300


def test_decoding_reads_each_kind_of_field() -> None:
    message = Message(b"\x08\x96\x01" + b"\x1d1234" + chunk(2, encode("a")) + chunk(2, encode("b")))
    assert message.number(1) == 150
    assert [child.text(1) for child in message.children(2)] == ["a", "b"]
    assert (message.number(9), message.text(9), message.children(9)) == (0, "", [])


@pytest.mark.parametrize("data", [b"\x0a\x05ab", b"\x08\x96"])
def test_truncated_message_is_an_error(data: bytes) -> None:
    with pytest.raises(ValueError, match="truncated"):
        Message(data)


def test_configurable_set_of_objects_becomes_a_block() -> None:
    rule_type = json.dumps(["set", ["object", {"port": "number"}]])
    attributes = chunk(2, encode("rule", rule_type) + OPTIONAL) + chunk(2, encode("seen", rule_type) + COMPUTED)
    root = parse_block(Message(attributes), 5)
    assert root.blocks == {"rule": Block({"port": Attribute("number", "o")}, nesting="set", flags="o")}
    assert root.attributes == {"seen": Attribute(json.loads(rule_type), "c")}


def test_protocol_6_nested_attributes() -> None:
    write_only, as_list = b"\x58\x01", b"\x18\x02"
    nested = chunk(10, encode(encode("key", '"string"') + OPTIONAL + write_only) + as_list)
    attributes = chunk(2, encode("rule") + nested + OPTIONAL) + chunk(2, encode("seen") + nested + COMPUTED)
    root = parse_block(Message(attributes), 6)
    assert root.blocks == {"rule": Block({"key": Attribute("string", "ow")}, nesting="list", flags="o")}
    assert root.attributes == {"seen": Attribute(["list", ["object", {"key": "string"}]], "c")}


def test_handshake() -> None:
    assert parse_handshake("1|6|unix|/tmp/plugin1|grpc|\n") == (6, "unix:/tmp/plugin1")
    with pytest.raises(PluginError, match="protocol 5 or 6"):
        parse_handshake("1|4|unix|/tmp/plugin1|grpc|\n")


def test_settings_are_completed_and_checked() -> None:
    features = Block({"purge": Attribute("bool", "o")}, nesting="list")
    block = Block({"url": Attribute("string", "o"), "key": Attribute("string", "o")}, {"features": features})
    given = settings.with_stub({"url": "{stub}/v1", "features": [{}]}, "http://127.0.0.1:1")
    assert complete(block, given) == {"url": "http://127.0.0.1:1/v1", "key": None, "features": [{"purge": None}]}
    with pytest.raises(ValueError, match="no such provider setting: region"):
        complete(block, {"region": "x"})


def test_stub_gives_a_token_and_refuses_the_rest() -> None:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with sandbox.stub_server() as stub:
        assert json.load(opener.open(f"{stub}/token?resource=x"))["token_type"] == "Bearer"
        with pytest.raises(urllib.error.HTTPError, match="403"):
            opener.open(f"{stub}/v1/things")


def test_provider_is_refused_beside_a_live_interface(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sandbox.socket, "if_nameindex", lambda: [(1, "lo"), (2, "sit0"), (3, "eth0")])
    monkeypatch.setattr(sandbox, "_interface_flags", lambda request, name: int(name != "sit0"))
    with pytest.raises(SystemExit, match="while eth0 is up"):
        sandbox.require_isolation()


def test_archive_bytes_depend_on_content_only(tmp_path: Path) -> None:
    archive.write(tmp_path / "one.zip", META, {"widget_b": {"x": 1, "y": 2}, "widget_a": {}})
    archive.write(tmp_path / "two.zip", META, {"widget_a": {}, "widget_b": {"y": 2, "x": 1}})
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "one.zip") as written:
        assert written.namelist() == ["_meta", "widget_a", "widget_b"]
        meta = json.loads(written.read("_meta"))
    assert meta == {"format": 1, "provider": "widget", "source": "acme/widget", "version": "1.2.3"}


def test_only_the_same_version_is_reused(tmp_path: Path) -> None:
    archive.write(tmp_path / "old.zip", META, {"widget_a": {"paths": {}}})
    assert archive.read(tmp_path / "old.zip", META) == {"widget_a": {"paths": {}}}
    with pytest.raises(ValueError, match="catalogue of acme/widget 2"):
        archive.read(tmp_path / "old.zip", archive.metadata("acme/widget", "2"))


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        (["--binary", "x"], "--binary needs --source, --version and --output"),
        (["aws", "--only", "vpc"], "--only needs --output"),
        (["aws", "--version", "6"], "go with --binary"),
    ],
)
def test_incomplete_command_lines(argv: list[str], complaint: str, capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        parse_arguments(argv)
    assert complaint in capsys.readouterr().err
