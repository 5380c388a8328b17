"""A plugin whose object's name says how to misbehave on a read. Its arguments are the protocol and any more types."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
import msgpack

from tfcheck.plugin.messages import Call, answer_class, request_class

PROTOCOL = int(sys.argv[1])
TYPES = ["fake_thing", *sys.argv[2:]]
NAME = {"name": "name", "type": b'"string"', "required": True}
EXTRA = {"name": "extra", "type": b'"dynamic"', "computed": True}


def schema(request):
    settings = {"attributes": [{"name": "token", "type": b'"string"', "optional": True}]}
    thing = {"version": 2, "block": {"attributes": [NAME, EXTRA]}}
    return {"provider": {"block": settings}, "resources": [{"name": name, "schema": thing} for name in TYPES]}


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


def plan(request):
    prior, proposed = (msgpack.unpackb(each.msgpack) for each in (request.prior, request.proposed))
    is_renamed = bool(prior) and prior["name"] != proposed["name"]
    return {"state": request.proposed, "replace": [{"steps": [{"attribute": "name"}]}] * is_renamed}


ANSWERS = {
    Call.SCHEMA: schema,
    Call.CONFIGURE: configure,
    Call.UPGRADE: upgrade,
    Call.READ: read,
    Call.VALIDATE: lambda request: {},
    Call.PLAN: plan,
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
