"""A running plugin, asked for its schema and for the objects that it manages."""

import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any, ClassVar

import grpc

from tfcheck.model.values import JsonMap, mapping
from tfcheck.plugin.connection import diagnostics, launched
from tfcheck.plugin.errors import CallFailed, PluginError
from tfcheck.plugin.messages import Call, Message, answer_class, request_class
from tfcheck.plugin.schema import Block, Schema, implied_type, parse_block
from tfcheck.plugin.values import as_json, complete, pack, unpack

_TERRAFORM_VERSION = "1.5.7"  # what upjet providers ship
_START_SECONDS = 120  # the largest plugins need seconds of CPU, and a pod may have a small share of one
_CALL_SECONDS = 30


class Plugin:
    """Use it with `contextlib.closing`. `command` starts with an absolute path; nothing is added to `environment`
    from this process's own, and HOME defaults to an empty folder. After a `CallFailed` it is stopped for good."""

    CALLS: ClassVar = frozenset({Call.SCHEMA, Call.CONFIGURE, Call.UPGRADE, Call.READ})
    """The only ones that are sent."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], seconds: float = _CALL_SECONDS) -> None:
        self._seconds, self._cleanup, self.is_running = seconds, ExitStack(), True
        self.protocol, self._channel = self._cleanup.enter_context(launched(command, environment, _START_SECONDS))
        try:
            # Needed even if the schema is known: a multiplexed provider builds its routing table during this call.
            answer = _accepted(self._ask(Call.SCHEMA))
        except BaseException:
            self.close()
            raise
        self.settings_block: Block = parse_block(answer.provider.block)
        self._schemas = {entry.name: entry.schema for entry in answer.resources}

    @property
    def resource_types(self) -> list[str]:
        return sorted(self._schemas)

    def schema(self, resource_type: str) -> Schema:
        if resource_type not in self._schemas:
            raise PluginError(f"the plugin has no resource type {resource_type}")
        message = self._schemas[resource_type]
        return Schema(message.version, parse_block(message.block))

    def configure(self, settings: JsonMap) -> None:
        """`settings` are the arguments of the provider block."""
        config = pack(complete(self.settings_block, settings))
        _accepted(self._ask(Call.CONFIGURE, terraform_version=_TERRAFORM_VERSION, config=config))

    def upgrade(self, resource_type: str, schema_version: int, attributes: JsonMap) -> bytes:
        """A state file's attributes in the plugin's own encoding and current schema. Members may be missing."""
        state = {"json": json.dumps(attributes).encode()}
        answer = self._ask(Call.UPGRADE, type_name=resource_type, version=schema_version, state=state)
        return bytes(_accepted(answer).state.msgpack)

    def read(self, resource_type: str, upgraded: bytes, private: bytes = b"") -> JsonMap | None:
        """The object's attributes as the plugin finds them now; None if it says that the object is gone."""
        answer = self._ask(Call.READ, type_name=resource_type, state={"msgpack": upgraded}, private=private)
        if not _accepted(answer).state.msgpack:  # gone is a packed null, so this proves nothing
            raise PluginError("the plugin answered a read with no state")
        return self.attributes(resource_type, answer.state.msgpack)

    def attributes(self, resource_type: str, encoded: bytes) -> JsonMap | None:
        state = as_json(implied_type(self.schema(resource_type).root), unpack(encoded))
        return None if state is None else mapping(state)

    def close(self) -> None:
        self.is_running = False
        self._cleanup.close()

    def _ask(self, call: Call, **fields: Any) -> Message:
        if call not in self.CALLS:
            raise ValueError(f"{call} may not be sent on this connection")
        if not self.is_running:
            raise CallFailed("the plugin has stopped")
        seconds = _START_SECONDS if call is Call.SCHEMA else self._seconds
        request, answer = request_class(self.protocol, call), answer_class(self.protocol, call)
        method = self._channel.unary_unary(call.route(self.protocol), request.SerializeToString, answer.FromString)
        try:
            return method(request(**fields), timeout=seconds)
        except grpc.RpcError as error:
            self.close()
            if error.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
                raise CallFailed(f"the plugin gave no answer within {seconds:g} s") from error
            raise CallFailed(f"the plugin crashed ({error.code().name})") from error


def _accepted(answer: Message) -> Message:
    if errors := diagnostics(answer):
        raise PluginError(errors[0].text)
    return answer
