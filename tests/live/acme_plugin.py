"""A plugin that notes every call in a file. Its objects are in another file, and their names say how to misbehave."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import msgpack

from tfcheck.plugin.messages import Call, answer_class, request_class

HOME = Path(sys.argv[1])


def strings(*names, **flags):
    return [{"name": name, "type": b'"string"', **flags} for name in names]


THING = [*strings("name", "colour", "note", optional=True), *strings("id", "status", computed=True)]
KEY = [*THING, *strings("material", computed=True, sensitive=True)]
MEMBERS = {"acme_thing": THING, "acme_key": KEY}


def note(**entry):
    with (HOME / "calls").open("a") as file:
        file.write(json.dumps(entry) + "\n")


def schema(request):
    types = [{"name": name, "schema": {"version": 1, "block": {"attributes": each}}} for name, each in MEMBERS.items()]
    settings = {"attributes": strings("address", "token", "region", optional=True)}
    return {"provider": {"block": settings}, "resources": types}


def configure(request):
    note(settings=msgpack.unpackb(request.config.msgpack), token=os.environ.get("ACME_TOKEN"))
    return {}


def upgrade(request):
    given = json.loads(request.state.json)
    note(prior=given)
    return {"state": {"msgpack": msgpack.packb({e["name"]: given.get(e["name"]) for e in MEMBERS[request.type_name]})}}


def read(request):
    prior = msgpack.unpackb(request.state.msgpack)
    if prior["id"] == "crash":
        os._exit(2)
    if prior["id"] == "hang":
        time.sleep(60)
    if prior["id"] == "denied":
        return {"diagnostics": [{"severity": 1, "summary": f"{os.environ['ACME_TOKEN']} may not\nread it"}]}
    found = json.loads((HOME / "objects").read_text()).get(prior["id"])
    return {"state": {"msgpack": msgpack.packb(None if found is None else prior | found)}}


ANSWERS = {Call.SCHEMA: schema, Call.CONFIGURE: configure, Call.UPGRADE: upgrade, Call.READ: read}


class Handler(grpc.GenericRpcHandler):
    def service(self, details):
        note(call=details.method)
        for call, answer in ANSWERS.items():
            if call.route(5) == details.method:
                return grpc.unary_unary_rpc_method_handler(
                    lambda request, context, call=call, answer=answer: answer_class(5, call)(**answer(request)),
                    request_class(5, call).FromString,
                    answer_class(5, call).SerializeToString,
                )
        return None


server = grpc.server(ThreadPoolExecutor(2), [Handler()])
socket_path = os.path.join(os.environ["TMPDIR"], "socket")
server.add_insecure_port(f"unix:{socket_path}")
server.start()
os.write(1, f"1|5|unix|{socket_path}|grpc|\n".encode())
server.wait_for_termination()
