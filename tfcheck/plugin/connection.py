"""One run of a plugin: its process, its handshake and the errors that it reports."""

import contextlib
import os
import select
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import grpc

from tfcheck.plugin.errors import Diagnostic, PluginError
from tfcheck.plugin.messages import Message

# The public constant by which a plugin recognises that a Terraform client started it.
_MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"
_LOG_SUFFIXES = ("", "_SDK", "_SDK_PROTO", "_SDK_MUX", "_SDK_FRAMEWORK", "_SDK_HELPER_SCHEMA", "_PROVIDER", "_AWS_BASE")
_HANDSHAKE = {
    "TF_PLUGIN_MAGIC_COOKIE": _MAGIC_COOKIE,
    "PLUGIN_PROTOCOL_VERSIONS": "5,6",
    "CHECKPOINT_DISABLE": "1",
    **{f"TF_LOG{suffix}": "off" for suffix in _LOG_SUFFIXES},  # logging is much of a call's cost
}
_CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.default_authority", "localhost"),
]
_LONGEST_HANDSHAKE = 4096  # bytes; it is one short line, written at once
_ERROR_SEVERITY = 1


@contextlib.contextmanager
def launched(command: Sequence[str], environment: Mapping[str, str], seconds: float) -> Iterator[tuple[int, Any]]:
    """The protocol version and gRPC channel of a plugin that runs until the block ends."""
    try:
        folder = tempfile.TemporaryDirectory(prefix="tfcheck-")
    except OSError as error:
        raise PluginError(f"cannot make a scratch folder: {error.strerror}") from error
    with folder as scratch, _started(command, environment, scratch) as process:
        try:
            protocol, address = _parse_handshake(_first_line(process, seconds))
            with grpc.insecure_channel(address, _CHANNEL_OPTIONS) as channel:
                threading.Thread(target=_discard_output, args=(channel,), daemon=True).start()
                yield protocol, channel
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a dead group
                os.killpg(process.pid, signal.SIGKILL)


def _parse_handshake(line: str) -> tuple[int, str]:
    """The protocol version and gRPC address in a plugin's first line of output."""
    match line.strip().split("|"):
        case ["1", "5" | "6" as protocol, "unix", socket_path, "grpc", *_]:
            return int(protocol), f"unix:{socket_path}"
    said = f"it said {line.strip()[:200]!r}" if line else "it stopped without a word"
    raise PluginError(f"not a provider that speaks plugin protocol 5 or 6: {said}")


def attribute_names(path: Message) -> tuple[str, ...]:
    return tuple(step.attribute for step in path.steps if step.attribute)


def diagnostics(answer: Message) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic(attribute_names(each.path), ": ".join(filter(None, (each.summary, each.detail))))
        for each in answer.diagnostics
        if each.severity == _ERROR_SEVERITY
    )


def _started(command: Sequence[str], environment: Mapping[str, str], scratch: str) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command,
            env={"HOME": scratch, **environment, **_HANDSHAKE, "TMPDIR": scratch},
            cwd=scratch,
            stdin=subprocess.PIPE,  # never written: a wrapper learns from its end that tfcheck has gone
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
    except OSError as error:
        raise PluginError(f"the plugin cannot be started: {error.strerror}") from error


def _first_line(process: subprocess.Popen[bytes], seconds: float) -> str:
    if process.stdout is None or not select.select([process.stdout], [], [], seconds)[0]:
        raise PluginError(f"the plugin did not start within {seconds:g} s")
    return os.read(process.stdout.fileno(), _LONGEST_HANDSHAKE).decode(errors="replace").partition("\n")[0]


def _discard_output(channel: Any) -> None:
    """A plugin blocks once the pipe behind its redirected output fills."""
    with contextlib.suppress(grpc.RpcError, ValueError):
        for _ in channel.unary_stream("/plugin.GRPCStdio/StreamStdio")(b""):
            pass
