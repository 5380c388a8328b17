"""A client for a Terraform provider process. Field numbers follow tfplugin5.proto and tfplugin6.proto."""

import contextlib
import pathlib
import select
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from typing import Any, Protocol

import grpc
import msgpack

from tools.catalogue.sandbox import require_isolation
from tools.catalogue.schema import Block, Path, parse_block
from tools.catalogue.values import complete
from tools.catalogue.wire import Message, encode

# The public constant by which a plugin recognises that a Terraform client started it.
MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
TERRAFORM_VERSION = "1.5.7"
START_SECONDS = 300
CALL_SECONDS = 20
ERROR_SEVERITY = 1
PROTOCOL_5_NAMES = {
    "GetProviderSchema": "GetSchema",
    "ValidateProviderConfig": "PrepareProviderConfig",
    "ConfigureProvider": "Configure",
    "ValidateResourceConfig": "ValidateResourceTypeConfig",
}
CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.default_authority", "localhost"),
]


class PluginError(Exception):
    """The provider cannot be used at all."""


class CallFailed(Exception):
    """The provider panicked or hung on one call. The next call gets a fresh process."""


@dataclass(frozen=True)
class Problem:
    path: Path
    text: str


@dataclass(frozen=True)
class Plan:
    state: Any
    replace: frozenset[Path] = frozenset()
    errors: tuple[Problem, ...] = ()
    legacy_type_system: bool = False


class Provider(Protocol):
    def validate(self, resource_type: str, config: Any) -> tuple[Problem, ...]: ...

    def plan(self, resource_type: str, prior: Any, proposed: Any, config: Any) -> Plan: ...


class Plugin:
    """A configured provider that is restarted whenever it dies."""

    def __init__(self, binary: pathlib.Path, environment: dict[str, str], settings: dict[str, Any]) -> None:
        self._binary, self._environment, self._settings = binary, environment, settings
        self._cleanup = contextlib.ExitStack()
        self._running = False
        self._schemas = {entry.text(1): entry.child(2) for entry in self._start().children(2)}

    @property
    def resource_types(self) -> list[str]:
        return sorted(self._schemas)

    def schema(self, resource_type: str) -> tuple[int, Block]:
        """The schema's version and its root block."""
        message = self._schemas[resource_type]
        return message.number(1), parse_block(message.child(2), self._protocol)

    def validate(self, resource_type: str, config: Any) -> tuple[Problem, ...]:
        return _errors(self._ask("ValidateResourceConfig", encode(resource_type, _pack(config))), 1)

    def plan(self, resource_type: str, prior: Any, proposed: Any, config: Any) -> Plan:
        answer = self._ask("PlanResourceChange", encode(resource_type, _pack(prior), _pack(proposed), _pack(config)))
        state = answer.child(1).raw(1)
        return Plan(
            state=msgpack.unpackb(state, unicode_errors="replace") if state else None,
            replace=frozenset(map(_names, answer.children(2))) - {("id",)},
            errors=_errors(answer, 4),
            legacy_type_system=bool(answer.number(5)),
        )

    def close(self) -> None:
        self._running = False
        self._cleanup.close()

    def _ask(self, method: str, request: bytes) -> Message:
        if not self._running:
            self._start()
        try:
            return self._call(method, request, CALL_SECONDS)
        except grpc.RpcError as error:
            self.close()
            raise CallFailed(error.code().name) from error

    def _call(self, method: str, request: bytes, seconds: int = START_SECONDS) -> Message:
        name = PROTOCOL_5_NAMES.get(method, method) if self._protocol == 5 else method
        call = self._channel.unary_unary(f"/tfplugin{self._protocol}.Provider/{name}")
        return Message(call(request, timeout=seconds))

    def _start(self) -> Message:
        try:
            self._launch()
            # Needed on every start: a multiplexed provider builds its routing table during this call.
            schemas = self._call("GetProviderSchema", b"")
            self._configure(parse_block(schemas.child(1).child(2), self._protocol))
        except (PluginError, OSError, ValueError, grpc.RpcError) as error:
            self.close()
            raise PluginError(f"{self._binary.name}: {error}") from error
        self._running = True
        return schemas

    def _launch(self) -> None:
        require_isolation()
        home = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tfcheck-"))
        handshake = {"TF_PLUGIN_MAGIC_COOKIE": MAGIC_COOKIE, "PLUGIN_PROTOCOL_VERSIONS": "5,6"}
        process = subprocess.Popen(
            [self._binary.resolve()],
            env={**self._environment, **handshake, "HOME": home, "TMPDIR": home},
            cwd=home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        if process.stdout is None or not select.select([process.stdout], [], [], START_SECONDS)[0]:
            raise PluginError("no plugin handshake")
        self._protocol, address = parse_handshake(process.stdout.readline().decode(errors="replace"))
        self._channel = self._cleanup.enter_context(grpc.insecure_channel(address, CHANNEL_OPTIONS))
        threading.Thread(target=_discard_output, args=(self._channel,), daemon=True).start()

    def _configure(self, block: Block) -> None:
        config = _pack(complete(block, self._settings))
        prepared = self._call("ValidateProviderConfig", encode(config))
        if self._protocol == 5:  # only there does the answer carry the configuration with its defaults
            config = prepared.raw(1) or config
        if errors := _errors(self._call("ConfigureProvider", encode(TERRAFORM_VERSION, config)), 1):
            raise PluginError(f"rejected its settings (see --settings): {errors[0].text}")


def parse_handshake(line: str) -> tuple[int, str]:
    """The protocol version and gRPC address in a plugin's first line of output."""
    match line.strip().split("|"):
        case ["1", "5" | "6" as protocol, "unix", socket_path, "grpc", *_]:
            return int(protocol), f"unix:{socket_path}"
    raise PluginError(f"not a provider that speaks plugin protocol 5 or 6; it said {line.strip()[:200]!r}")


def _discard_output(channel: Any) -> None:
    """A plugin blocks once the pipe behind its redirected output fills."""
    with contextlib.suppress(grpc.RpcError, ValueError):
        for _ in channel.unary_stream("/plugin.GRPCStdio/StreamStdio")(b""):
            pass


def _pack(value: Any) -> bytes:
    return encode(msgpack.packb(value))


def _names(path: Message) -> Path:
    return tuple(step.text(1) for step in path.children(1) if step.raw(1))


def _errors(answer: Message, field: int) -> tuple[Problem, ...]:
    return tuple(
        Problem(_names(diagnostic.child(4)), f"{diagnostic.text(2)}: {diagnostic.text(3)}")
        for diagnostic in answer.children(field)
        if diagnostic.number(1) == ERROR_SEVERITY
    )
