"""Live reads: many at once against one at a time, and under Route 53's quota."""

import json
import multiprocessing
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock
from urllib.parse import parse_qs, urlsplit

from tfcheck.model.values import JsonMap
from tools.bench.measure import TFCHECK, Result, cost

RESOURCES, RECORDS = 500, 200
LATENCY = 0.05
RATE, BURST = 10, 50
_ARN = "arn:aws:logs:eu-west-1:123456789012:log-group:"
_IDENTITY = (
    "<GetCallerIdentityResponse><GetCallerIdentityResult><Account>123456789012</Account>"
    "</GetCallerIdentityResult></GetCallerIdentityResponse>"
)
_THROTTLING = "<ErrorResponse><Error><Code>Throttling</Code><Message>Rate exceeded</Message></Error></ErrorResponse>"
_ZONE = "<GetHostedZoneResponse><HostedZone><Name>example.test.</Name></HostedZone></GetHostedZoneResponse>"
_RECORD_SETS = (
    "<ListResourceRecordSetsResponse><ResourceRecordSets><ResourceRecordSet><Name>{}.</Name><Type>A</Type>"
    "<TTL>60</TTL></ResourceRecordSet></ResourceRecordSets></ListResourceRecordSetsResponse>"
)


class _Quota:
    """A token bucket, whose counts can be read from the parent process."""

    def __init__(self) -> None:
        self.requests, self.throttled = multiprocessing.Value("i", 0), multiprocessing.Value("i", 0)
        self._tokens, self._refilled, self._lock = float(BURST), time.monotonic(), Lock()

    def allows(self) -> bool:
        with self._lock:
            now = time.monotonic()
            self._tokens, self._refilled = min(BURST, self._tokens + (now - self._refilled) * RATE), now
            is_allowed = self._tokens >= 1
            self._tokens -= is_allowed
            self.requests.value += 1
            self.throttled.value += not is_allowed
            return is_allowed


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    quota: _Quota


class _Aws(BaseHTTPRequestHandler):
    """As much of STS, CloudWatch Logs and Route 53 as the reads take. moto's own work would hide the latency."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"]))
        target = self.headers.get("X-Amz-Target", "")
        if target.endswith("DescribeLogGroups"):
            name = json.loads(request)["logGroupNamePrefix"]
            body = json.dumps({"logGroups": [{"logGroupName": name, "arn": _ARN + name, "retentionInDays": 7}]})
        else:
            body = '{"tags": {}}' if target else _IDENTITY
        self._reply(200, body)

    def do_GET(self) -> None:
        names = parse_qs(urlsplit(self.path).query).get("name")
        if self.server.quota.allows():
            self._reply(200, _RECORD_SETS.format(names[0]) if names else _ZONE)
        else:
            self._reply(400, _THROTTLING)

    def _reply(self, status: int, body: str) -> None:
        time.sleep(LATENCY)
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def _resource(service: str, kind: str, name: str, wanted: JsonMap, observed: JsonMap) -> JsonMap:
    conditions = [
        {"type": each, "status": "True", "reason": reason, "lastTransitionTime": "2025-06-01T10:00:00Z"}
        for each, reason in (("Ready", "Available"), ("Synced", "ReconcileSuccess"))
    ]
    return {
        "apiVersion": f"{service}.aws.upbound.io/v1beta1",
        "kind": kind,
        "metadata": {"name": name, "annotations": {"crossplane.io/external-name": name}},
        "spec": {"forProvider": {"region": "eu-west-1", **wanted}},
        "status": {"atProvider": {"id": name, **wanted, **observed}, "conditions": conditions},
    }


def _log_group(name: str) -> JsonMap:
    return _resource("cloudwatchlogs", "Group", name, {"retentionInDays": 7}, {"arn": _ARN + name})


def _record(name: str) -> JsonMap:
    return _resource("route53", "Record", f"Z1_{name}_A", {"zoneId": "Z1", "name": name, "type": "A", "ttl": 60}, {})


def _check(evidence: Path, items: list[JsonMap]) -> list[str | Path]:
    evidence.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))
    return [TFCHECK, "check", evidence, "--live"]


@contextmanager
def _serving(scratch: Path, quota: _Quota) -> Iterator[dict[str, str]]:
    """The environment that leads to the server."""
    with _Server(("127.0.0.1", 0), _Aws) as server:
        server.quota = quota
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        try:
            yield {
                "PATH": os.environ["PATH"],
                "HOME": str(scratch),
                "AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.server_port}",
                "AWS_ACCESS_KEY_ID": "fake-access-key",
                "AWS_SECRET_ACCESS_KEY": "fake-secret-key",
                "AWS_EC2_METADATA_DISABLED": "true",
            }
        finally:
            process.kill()
            process.join()


def run(scratch: Path) -> Iterator[Result]:
    groups = _check(scratch / "groups.json", [_log_group(f"group-{number}") for number in range(RESOURCES)])
    records = _check(scratch / "records.json", [_record(f"host-{number}") for number in range(RECORDS)])
    quota = _Quota()
    # A failed read gives another exit code, so it cannot pass for a fast or a gentle one.
    with _serving(scratch, quota) as environment:
        together = cost(groups, runs=3, exit_codes=[0], env=environment).seconds
        alone = cost([*groups, "--concurrency", "1"], exit_codes=[0], env=environment).seconds
        paced = cost(records, exit_codes=[0], env=environment).seconds

    measured = f"{together:.1f} s against {alone:.1f} s: {alone / together:.0f} times faster"
    what = f"{RESOURCES} live resources at {LATENCY * 1000:.0f} ms, against one at a time"
    yield Result(what, measured, "at least 8 times", alone / together >= 8)

    requests, throttled = quota.requests.value, quota.throttled.value
    measured = f"all read in {paced:.0f} s; {throttled} of {requests} requests throttled"
    what = f"{RECORDS} Route 53 records at {RATE} requests a second, burst {BURST}"
    yield Result(what, measured, "under 5%", requests >= RECORDS and throttled / requests < 0.05)
