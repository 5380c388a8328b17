import json
import shlex
import socket
import subprocess
import sys

import pytest

from tfcheck.knowledge.learn.probe.sandbox import Sandbox, can_deny_network

VISITOR = """
import http.client, json, os, socket, sys
def status(path):
    connection = http.client.HTTPConnection(os.environ["GCE_METADATA_HOST"])
    connection.request("GET", path)
    return connection.getresponse().status
reached = socket.socket().connect_ex(("127.0.0.1", int(sys.argv[1]))) == 0
print(json.dumps([status("/token?resource=x"), status("/v1/things"), reached]))
"""


def started(sandbox, *arguments):
    command = sandbox.command(sys.executable, "-c", *arguments)
    return subprocess.Popen(command, env=sandbox.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


@pytest.mark.parametrize("denied", [True, False])
def test_the_stub_answers_and_a_server_outside_is_out_of_reach(denied):
    if denied and not can_deny_network():
        pytest.skip("this system cannot deny a program the network")
    with (
        socket.create_server(("127.0.0.1", 0)) as outside,
        started(Sandbox(denied), VISITOR, str(outside.getsockname()[1])) as process,
    ):
        assert json.load(process.stdout) == [200, 403, not denied]


def test_a_plugin_does_not_outlive_tfcheck():
    with started(Sandbox(False), "import time; time.sleep(60); print('alive')") as process:
        process.stdin.close()
        assert process.stdout.read() == b""


def test_the_one_file_builds_python_starts_through_its_loader(tmp_path, monkeypatch):
    loader = tmp_path / "lib/ld.so"
    loader.parent.mkdir()
    loader.write_text(f'#!/bin/sh\nshift 3\nexec {shlex.quote(sys.executable)} "$@"\n')
    loader.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    command = Sandbox(False).command("/bin/sh", "-c", "exit 7")
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        assert process.wait() == 7
