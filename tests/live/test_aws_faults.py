"""Refusals, bad evidence, and the calls that moto lacks."""

import json
import socket
import threading
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from botocore.exceptions import ClientError
from botocore.session import get_session
from botocore.stub import Stubber

from tests.live.aws_asking import aim_at, new_reader, query
from tests.live.aws_world import ACCOUNT, REGION
from tfcheck.sources.cloud.aws.clients import Clients, Keys
from tfcheck.sources.cloud.aws.faults import explained
from tfcheck.sources.cloud.aws.place import place_of
from tfcheck.sources.cloud.aws.recipes import recipes
from tfcheck.sources.cloud.calls import ReadError, ThrottledError, TransientError, UnreachableError

KEYS = Keys("fake-access-key", "fake-secret-key", None)
GROUP = query("aws_cloudwatch_log_group", "app")
FOUND = (200, {"logGroups": [{"logGroupName": "app", "arn": f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:app:*"}]})
TAGS = (200, {"tags": {"team": "web", "aws:cloudformation:stack-id": "hidden"}})
DENIED = (400, {"__type": "AccessDeniedException"})


class Scripted(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        status, body = self.server.replies.pop(0)
        body = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After", "3")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.replies, server.bodies = [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        aim_at(monkeypatch, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(Clients, "account", lambda *arguments: ACCOUNT)
        yield server
        server.shutdown()
    assert server.replies == []


@contextmanager
def stubbed(reader, service, region=REGION):
    with Stubber(reader._clients.client(KEYS, service, region)) as stubber:
        yield stubber
        stubber.assert_no_pending_responses()


def test_denied_names_the_permission_and_is_not_retried(server):
    server.replies += [DENIED]
    with pytest.raises(ReadError, match="IAM permission logs:DescribeLogGroups"):
        new_reader().read(GROUP)


@pytest.mark.parametrize("code", ["AccessDeniedException", "GeneralServiceException"])
def test_a_denial_quotes_the_action_that_aws_names(server, code):
    message = "User: arn:aws:iam::1:user/a is not authorized to perform: elasticfilesystem:DescribeBackupPolicy on x"
    server.replies += [(400, {"__type": code, "Message": message})]
    with pytest.raises(ReadError, match="IAM permission elasticfilesystem:DescribeBackupPolicy is"):
        new_reader().read(query("aws_efs_file_system", "fs-01"))


def test_every_region_is_in_its_partition():
    for partition in get_session().get_data("partitions")["partitions"]:
        for region in partition["regions"]:
            place = place_of(query("aws_iam_role", "app", region=region), regional=False)
            assert (place.partition, place.home_region) == (
                partition["id"],
                partition["outputs"]["implicitGlobalRegion"],
            )


def test_a_denied_second_call_is_a_gap(server):
    server.replies += [FOUND, DENIED]
    answer = new_reader().read(GROUP)
    assert (answer.outcome, "tags" in answer.attributes) == ("present", False)
    assert "logs:ListTagsForResource" in answer.gaps[0]


def test_throttling_is_retried_after_the_time_asked_for(server):
    server.replies += [(400, {"__type": "ThrottlingException"}), (503, ""), FOUND, TAGS]
    waits = []
    assert new_reader(sleep=waits.append).read(GROUP).attributes["tags"] == {"team": "web"}
    assert len(waits) == 2 and min(waits) >= 3


def test_botocore_adds_no_retries_of_its_own(server):
    server.replies += [(429, {})] * 5
    with pytest.raises(TransientError, match="throttled"):
        new_reader().read(GROUP)
    assert len(server.bodies) == 5


@pytest.mark.parametrize(
    "reply", [(200, "<html>a proxy"), (404, "not here"), (400, {"__type": "ExpiredTokenException"})]
)
def test_an_odd_answer_is_never_absent(server, reply):
    server.replies += [reply]
    with pytest.raises(ReadError):
        new_reader().read(GROUP)


def test_pages_are_followed_until_the_object_is_found(server):
    server.replies += [(200, {"logGroups": [], "nextToken": "second"}), (200, FOUND[1] | {"nextToken": "third"}), TAGS]
    assert new_reader().read(GROUP).outcome == "present"
    assert "second" in server.bodies[1]


def test_only_one_client_exception_means_a_missing_task_definition(server):
    reader, asked = new_reader(), query("aws_ecs_task_definition", "app")
    server.replies += [(400, {"__type": "ClientException", "message": "Unable to describe task definition."})]
    assert reader.read(asked).outcome == "absent"
    server.replies += [(400, {"__type": "ClientException", "message": "Invalid revision number."})]
    with pytest.raises(ReadError, match="Invalid revision"):
        reader.read(asked)


@pytest.mark.parametrize(("listens", "message"), [(False, "cannot connect"), (True, "did not answer in time")])
def test_a_dead_endpoint(monkeypatch, listens, message):
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        if listens:
            dead.listen()
        aim_at(monkeypatch, f"http://127.0.0.1:{dead.getsockname()[1]}")
        with pytest.raises(UnreachableError, match=message):
            new_reader(timeout=0.2).read(GROUP)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (query("aws_vpc", "vpc-01", region="eu-west-1.example.test/"), "not the name of an AWS region"),
        (query("aws_vpc", "vpc-01", region=""), "does not name the region"),
        (query("aws_vpc", "vpc-01", recorded={"arn": f"arn:aws:ec2:us-east-2:{ACCOUNT}:vpc/vpc-01"}), "us-east-2"),
        (query("aws_vpc", "vpc-01", credentials={"access_key": "<sealed:0123456789abcdef>"}), "redacted"),
    ],
)
def test_evidence_that_cannot_be_used(server, asked, message):
    with pytest.raises(ReadError, match=message):
        new_reader().read(asked)


@pytest.mark.parametrize(
    "asked",
    [
        query("aws_vpc", "my-vpc"),
        query("aws_iam_role", "<sealed:0123456789abcdef>"),
        query("aws_s3_bucket", f"arn:aws:s3:{REGION}:{ACCOUNT}:accesspoint/x"),
        query("aws_iam_role_policy_attachment", "x", {"role": "app", "policy_arn": ["not", "text"]}),
    ],
)
def test_without_a_usable_identifier_nothing_is_sent(server, asked):
    assert (new_reader().read(asked).outcome, server.bodies) == ("unidentified", [])


def test_missing_credentials_and_profiles_are_explained(server, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    with pytest.raises(ReadError, match="no AWS credentials"):
        new_reader().read(GROUP)
    with pytest.raises(ReadError, match="nobody"):
        new_reader(profile="nobody").read(GROUP)


def test_a_write_is_refused_before_it_is_sent(server):
    with pytest.raises(ReadError, match="read-only"):
        new_reader()._clients.send(KEYS, REGION, "logs", "DeleteLogGroup", {"logGroupName": "app"})


def test_cache_policy(server):
    reader, asked = new_reader(), query("aws_cloudfront_cache_policy", "abc-1")
    with stubbed(reader, "cloudfront") as stubber:
        for ttl in (1, 60):
            config = {"Name": "app", "MinTTL": ttl}
            reply = {"Id": "abc-1", "LastModifiedTime": datetime.now(UTC), "CachePolicyConfig": config}
            stubber.add_response("get_cache_policy", {"CachePolicy": reply}, {"Id": "abc-1"})
            assert reader.read(asked).attributes == {"name": "app", "comment": "", "min_ttl": ttl}
        stubber.add_client_error("get_cache_policy", "NoSuchCachePolicy", http_status_code=404)
        assert reader.read(asked).outcome == "absent"


def test_cloud_control_tells_existence_only(server):
    reader, asked = new_reader(), query("aws_efs_file_system", "fs-01")
    assert reader.read(query("aws_glue_job", "app")).outcome == "unsupported"
    with stubbed(reader, "cloudcontrol") as stubber:
        expected = {"TypeName": "AWS::EFS::FileSystem", "Identifier": "fs-01"}
        stubber.add_response("get_resource", {"ResourceDescription": {"Identifier": "fs-01"}}, expected)
        answer = reader.read(asked)
        assert (answer.outcome, answer.attributes) == ("present", {})
        for code, outcome in (("ResourceNotFoundException", "absent"), ("UnsupportedActionException", "unsupported")):
            stubber.add_client_error("get_resource", code)
            assert reader.read(asked).outcome == outcome


def event(second, group, **extra):
    record = {
        "eventSource": "logs.amazonaws.com",
        "userIdentity": {"arn": "arn:aws:sts::1:assumed-role/crossplane/1"},
        "requestParameters": {"logGroupName": group},
    }
    moment = datetime.fromtimestamp(second, UTC)
    return {"EventName": "PutRetentionPolicy", "EventTime": moment, "CloudTrailEvent": json.dumps(record | extra)}


def test_cloudtrail_lookups_are_shared_and_matched(server):
    reader = new_reader(cloudtrail=True)
    server.replies += [FOUND, TAGS, (200, {"logGroups": []})]
    with stubbed(reader, "cloudtrail") as stubber:
        newest = [event(300, "app"), event(250, "app-2"), event(200, "app", errorCode="AccessDenied")]
        for page in ({}, {"Events": newest, "NextToken": "more"}, {"Events": [event(100, "app")]}, *[{}] * 6):
            stubber.add_response("lookup_events", page)
        assert [call.time for call in reader.read(GROUP).calls] == [100, 300]
        assert [call.time for call in reader.read(query("aws_cloudwatch_log_group", "app-2")).calls] == [250]


def audited(reader, asked, events):
    """The writes found for a query, when CloudTrail has these events."""
    with stubbed(reader, "cloudtrail") as stubber:
        for name in recipes()[asked.terraform_type].writes:
            stubber.add_response("lookup_events", {"Events": [each for each in events if each["EventName"] == name]})
        return [call.operation for call in reader.read(asked).calls]


def test_a_task_definition_that_is_registered_again_and_again(server):
    arn = f"arn:aws:ecs:{REGION}:{ACCOUNT}:task-definition/app:7"
    server.replies += [(200, {"taskDefinition": {"taskDefinitionArn": arn, "family": "app", "status": "ACTIVE"}})]
    events = [
        event(second, "", eventSource="ecs.amazonaws.com", requestParameters={"family": family})
        | {"EventName": "RegisterTaskDefinition"}
        for second, family in enumerate(("app", "app", "app-2"))
    ]
    asked = query("aws_ecs_task_definition", "app", recorded={"arn": arn, "family": "app"})
    assert audited(new_reader(cloudtrail=True), asked, events) == ["RegisterTaskDefinition"] * 2


def test_tags_that_are_written_again_and_again(server):
    server.replies += [FOUND, TAGS]
    request = {"resourceArn": f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:app"}
    names = ["TagResource", "UntagResource"]
    events = [event(second, "", requestParameters=request) | {"EventName": name} for second, name in enumerate(names)]
    assert audited(new_reader(cloudtrail=True), GROUP, events) == names


def test_a_denied_audit_log_is_a_gap(server):
    server.replies += [FOUND, TAGS, DENIED]
    answer = new_reader(cloudtrail=True).read(GROUP)
    assert answer.calls is None
    assert "cloudtrail:LookupEvents" in answer.gaps[0]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("LimitExceededException", ThrottledError),
        ("ProvisionedThroughputExceededException", ThrottledError),
        ("BandwidthLimitExceeded", ThrottledError),
        ("TransactionInProgressException", TransientError),
        ("RequestTimeout", TransientError),
    ],
)
def test_what_botocore_retries_is_retried(code, expected):
    error = ClientError({"Error": {"Code": code}, "ResponseMetadata": {"HTTPStatusCode": 400}}, "DescribeVpcs")
    assert type(explained(error, "ec2", "DescribeVpcs", "127.0.0.1")) is expected
