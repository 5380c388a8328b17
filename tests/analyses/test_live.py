"""What each answer of the cloud does to the findings. The readers have tests of their own."""

import pytest

from tests.support import IMPORT_LINEAGE, WORKDIRS, at, finding, loud, managed, report, run
from tfcheck.model.cloud import CloudCall, CloudObject
from tfcheck.model.values import instant

VPC = "VPC.ec2.aws.upbound.io"
PVC = WORKDIRS / "pvc-tainted/input"


@pytest.fixture
def cloud(monkeypatch):
    asked = []

    def answer_with(outcome="present", **fields):
        def read_cloud(queries, *_):
            asked.extend(queries)
            return [CloudObject("api", outcome, **fields) for _ in queries]

        monkeypatch.setattr("tfcheck.sources.cloud.reads.read_cloud", read_cloud)
        return asked

    return answer_with


def vpc(wanted=None, observed=None, **extra):
    return managed(VPC, wanted or {}, {"id": "vpc-1", **(observed or wanted or {})}, external_name="vpc-1", **extra)


def test_nothing_is_read_without_the_flag(cloud, folder):
    asked = cloud()
    assert {"check": "cloud", "reason": "--live was not given"} in folder.objects(vpc()).check()["not_checked"]
    assert asked == []
    assert run("check", folder.path, "--profile", "x").exit_code == 2


def test_workdir_credentials_only_on_request(cloud):
    asked = cloud()
    run("check", PVC, "--live")
    run("check", PVC, "--live", "--workdir-credentials")
    assert [query.credentials.get("secret_key") for query in asked] == [None, "example-secret-key-not-real"]


def test_gone(cloud, folder):
    cloud("absent")
    assert finding(folder.objects(vpc()).check("--live"), "external-resource-missing")["confidence"] == "confirmed"
    assert folder.objects(managed(VPC, created=False)).check("--live")["findings"][0]["severity"] == "info"


def test_drift_names_the_field_and_unread_fields_are_not_in_sync(cloud, folder):
    cloud(attributes={"enable_dns_support": False, "tags": {"a": "1", "default": "2", "new": "3"}})
    wanted = {"enableDnsSupport": True, "cidrBlock": "10.0.0.0/8", "tags": {"a": "1"}}
    resource = folder.objects(vpc(wanted, wanted | {"tagsAll": {"a": "1", "default": "2"}})).check("--live")
    assert finding(resource, "drift")["attributes"] == ["enable_dns_support", 'tags["new"]']
    assert {"check": "cloud", "reason": "not read: cidrBlock"} in resource["not_checked"]
    assert report(folder.path, "--live", command="diff")["views"] == ["spec", "status", "cloud"]


def test_an_ignored_field_is_no_drift(cloud, folder):
    cloud(attributes={"desired_count": 9})
    folder.workdir("aws_ecs_service", {"desired_count": 1}, {"desired_count": 2}, ignore=["desired_count"])
    assert folder.check("--live")["findings"] == []


@pytest.mark.parametrize(("status", "first_risk", "untaints"), [("Bound", "safe", True), ("Failed", "safe", False)])
def test_whether_untainting_is_safe(status, first_risk, untaints, cloud):
    cloud(status=status)
    remedy = finding(report(PVC, "--live")["resources"][0], "tainted-state")["remedies"][0]
    assert (remedy["risk"], "untaint flex" in (remedy["command"] or "")) == (first_risk, untaints)


def test_the_cloud_settles_whether_the_state_merely_lacks_a_value(cloud, folder):
    folder.workdir("aws_key_pair", {"public_key": "a"}, {"public_key": None}, state={"lineage": IMPORT_LINEAGE})
    cloud(attributes={"public_key": "a"})
    assert finding(folder.check("--live"), "import-missing-attribute")["confidence"] == "confirmed"
    cloud(attributes={"public_key": "b"})
    assert loud(folder.check("--live")) == ["immutable-field-changed", "prevent-destroy-conflict"]


def test_a_finding_is_withdrawn_when_the_cloud_has_caught_up(cloud, folder):
    folder.objects(vpc({"enableDnsSupport": True}, {"enableDnsSupport": False, "state": "failed"}))
    assert loud(folder.check()) == ["failed-in-cloud", "update-not-applied"]
    cloud(attributes={"enable_dns_support": True}, status="available")
    assert folder.check("--live")["findings"] == []


def test_an_interrupted_create_that_did_succeed(cloud, folder):
    cloud("unidentified", tagged=["vpc-7"])
    folder.objects(managed(VPC, external_name=None, annotations={"crossplane.io/external-create-pending": at(5)}))
    command = finding(folder.check("--live"), "creation-result-unknown")["remedies"][0]["command"]
    assert command.endswith("crossplane.io/external-name=vpc-7")


def test_leaked_duplicates(cloud, folder):
    cloud(external_name="vpc-1", tagged=["vpc-0", "vpc-1"])
    assert (
        "Delete vpc-0 by"
        in finding(folder.objects(vpc()).check("--live"), "duplicate-created")["remedies"][-1]["summary"]
    )
    cloud(external_name="vpc-0f4b6dd5ba28f07c0", tagged=["vpc-0f4b6dd5ba28f07c0"])
    assert loud(report(WORKDIRS / "samples/reported/aws-vpc-analytics/input", "--live")["resources"][0]) == []


def test_the_audit_log_gives_cadence_and_caller(cloud, folder):
    cloud(calls=[CloudCall(instant(at(minute)), "ModifyVpcAttribute", "provider-aws") for minute in range(10)])
    evidence = finding(folder.objects(vpc()).check("--live", "--cloudtrail"), "update-loop")["evidence"]
    assert "one every 1m" in evidence[0]["detail"]
    assert evidence[1]["detail"] == "ModifyVpcAttribute was called by provider-aws"


@pytest.mark.parametrize("outcome", ["failed", "unsupported"])
def test_unread_is_never_missing(outcome, cloud, folder):
    cloud(outcome, reason="denied: ec2:DescribeVpcs")
    result = run("check", folder.objects(vpc()).path, "--live")
    assert (result.exit_code, "ec2:DescribeVpcs" in result.stderr, "missing" in result.stdout) == (3, True, False)
    assert run("check", PVC, "--live").exit_code == 1


def test_live_values_are_redacted(cloud, folder):
    cloud(
        attributes={"environment": [{"variables": {"A": "Canary7Live"}}]},
        status="Failed",
        status_message="password=Canary7x",
    )
    wanted = {"environment": {"variables": {"A": "b"}}}
    folder.objects(managed("Function.lambda.aws.upbound.io", wanted, {"id": "demo", **wanted}))
    printed = run("check", folder.path, "--live").output + run("diff", folder.path, "--live").output
    assert 'variables["A"]' in printed
    assert "Canary7" not in printed
