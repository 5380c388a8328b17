"""Live reads of 500 resources at 50 ms latency, against reading them one at a time."""

import json
import multiprocessing
import os
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tfcheck.model.values import JsonMap
from tools.bench.measure import TFCHECK, Result, cost

RESOURCES = 500
LATENCY = 0.05
_ARN = "arn:aws:logs:eu-west-1:123456789012:log-group:"
_IDENTITY = (
    "<GetCallerIdentityResponse><GetCallerIdentityResult><Account>123456789012</Account>"
    "</GetCallerIdentityResult></GetCallerIdentityResponse>"
)


class _Logs(BaseHTTPRequestHandler):
    """As much of STS and CloudWatch Logs as reading a log group takes. moto's own work would hide the latency."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"]))
        target = self.headers.get("X-Amz-Target", "")
        if target.endswith("DescribeLogGroups"):
            name = json.loads(request)["logGroupNamePrefix"]
            body = json.dumps({"logGroups": [{"logGroupName": name, "arn": _ARN + name, "retentionInDays": 7}]})
        else:
            body = '{"tags": {}}' if target else _IDENTITY
        time.sleep(LATENCY)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def _log_group(name: str) -> JsonMap:
    conditions = [
        {"type": kind, "status": "True", "reason": reason, "lastTransitionTime": "2025-06-01T10:00:00Z"}
        for kind, reason in (("Ready", "Available"), ("Synced", "ReconcileSuccess"))
    ]
    return {
        "apiVersion": "cloudwatchlogs.aws.upbound.io/v1beta1",
        "kind": "Group",
        "metadata": {"name": name, "annotations": {"crossplane.io/external-name": name}},
        "spec": {"forProvider": {"region": "eu-west-1", "retentionInDays": 7}},
        "status": {"atProvider": {"id": name, "arn": _ARN + name, "retentionInDays": 7}, "conditions": conditions},
    }


def run(scratch: Path) -> Iterator[Result]:
    evidence = scratch / "groups.json"
    items = [_log_group(f"group-{number}") for number in range(RESOURCES)]
    evidence.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    with _Server(("127.0.0.1", 0), _Logs) as server:
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(scratch),
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.server_port}",
            "AWS_ACCESS_KEY_ID": "fake-access-key",
            "AWS_SECRET_ACCESS_KEY": "fake-secret-key",
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        command: list[str | Path] = [TFCHECK, "check", evidence, "--live"]
        try:
            # A failed read gives another exit code, so it cannot pass for a fast one.
            together = cost(command, runs=3, exit_codes=[0], env=environment).seconds
            alone = cost([*command, "--concurrency", "1"], exit_codes=[0], env=environment).seconds
        finally:
            process.kill()
            process.join()
    measured = f"{together:.1f} s against {alone:.1f} s: {alone / together:.0f} times faster"
    what = f"{RESOURCES} live resources at {LATENCY * 1000:.0f} ms, against one at a time"
    yield Result(what, measured, "at least 8 times", alone / together >= 8)
