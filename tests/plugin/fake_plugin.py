"""A plugin with one resource type, whose object's name says how to misbehave. Its argument is the protocol."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import msgpack

from tfcheck.plugin.messages import Call, answer_class, request_class

PROTOCOL = int(sys.argv[1])
NAME = {"name": "name", "type": b'"string"', "required": True}
EXTRA = {"name": "extra", "type": b'"dynamic"', "computed": True}


def schema(request):
    settings = {"attributes": [{"name": "token", "type": b'"string"', "optional": True}]}
    thing = {"version": 2, "block": {"attributes": [NAME, EXTRA]}}
    return {"provider": {"block": settings}, "resources": [{"name": "fake_thing", "schema": thing}]}


def configure(request):
    is_valid = msgpack.unpackb(request.config.msgpack)["token"] == "right"
    return {"diagnostics": [{"severity": 2, "summary": "old"}] if is_valid else [{"severity": 1, "summary": "denied"}]}


def upgrade(request):
    return {"state": {"msgpack": msgpack.packb({"extra": None, **json.loads(request.state.json)})}}


def read(request):
    name = msgpack.unpackb(request.state.msgpack)["name"]
    if name == "crash":
        os._exit(2)
    if name == "hang":
        time.sleep(60)
    if name == "mute":
        return {}
    extra = [b'["map","string"]', dict(os.environ, PID=str(os.getpid()))]
    return {"state": {"msgpack": msgpack.packb(None if name == "gone" else {"name": name, "extra": extra})}}


ANSWERS = {
    Call.SCHEMA: schema,
    Call.PREPARE: lambda request: {},
    Call.CONFIGURE: configure,
    Call.UPGRADE: upgrade,
    Call.READ: read,
}


class Handler(grpc.GenericRpcHandler):
    def service(self, details):
        for call, answer in ANSWERS.items():
            if call.route(PROTOCOL) == details.method:
                return grpc.unary_unary_rpc_method_handler(
                    lambda request, context, call=call, answer=answer: answer_class(PROTOCOL, call)(**answer(request)),
                    request_class(PROTOCOL, call).FromString,
                    answer_class(PROTOCOL, call).SerializeToString,
                )
        return None


server = grpc.server(ThreadPoolExecutor(2), [Handler()])
socket_path = os.path.join(os.environ["TMPDIR"], "socket")
server.add_insecure_port(f"unix:{socket_path}")
server.start()
os.write(1, f"1|{PROTOCOL}|unix|{socket_path}|grpc|\n".encode())
server.wait_for_termination()
