import pytest

from tests.support import finding, report, run
from tfcheck.parse.describe import read_describe

DESCRIBE = """\
Name:         web
Namespace:    shop
Labels:       a=b
              c=d=e
Annotations:  crossplane.io/external-name: arn:aws:x:y
              long.example/note:
                first: half
API Version:  compute.gcp.m.upbound.io/v1beta1
Kind:         Firewall
Metadata:
  Generation:  3
Spec:
  For Provider:
    Allow:
      Protocol:  icmp
      Ports:
        80
        443
      Protocol:  tcp
    Policy:      {
  "Version": "1",
  "List": [
    {
      "A": 1
    }
  ]
}
    Size:  1.048576e+06
    Sources:
      arn:aws:iam::1:root
    Tags:
      Crossplane - Kind:  x
      app.io/name:        y
    ipv6Enabled:          true
Events:  <none>
"""
LOOPING = {
    "kubectl events": "2m (x40 over 60m)   Normal   UpdatedExternalResource   Queue/q   Successfully requested update",
    "all namespaces": "default   2m (x40 over 60m)   Normal   UpdatedExternalResource   Queue/q   Successfully",
    "wide": "2m   Normal   UpdatedExternalResource   queue/q      managed/sqs.aws.upbound.io/v1beta1, kind=queue   "
    "Successfully requested update   60m   40   q.182b38e4d68e5c3b",
    "series": """apiVersion: events.k8s.io/v1
kind: Event
eventTime: "2025-06-01T10:00:00.000000Z"
series: {count: 40, lastObservedTime: "2025-06-01T10:58:00.000000Z"}
reason: UpdatedExternalResource
regarding: {kind: Queue, name: q}
""",
}


def test_describe_text_becomes_the_object():
    described, events = read_describe("d", DESCRIBE, set())
    assert (described.identity.namespace, described.generation, events) == ("shop", 3, [])
    assert described.labels == {"a": "b", "c": "d=e"}
    assert described.annotations == {"crossplane.io/external-name": "arn:aws:x:y", "long.example/note": "first: half"}
    assert described.for_provider == {
        "allow": [{"protocol": "icmp"}, {"ports": [80, 443], "protocol": "tcp"}],
        "policy": '{\n  "Version": "1",\n  "List": [\n    {\n      "A": 1\n    }\n  ]\n}',
        "size": 1048576,
        "sources": ["arn:aws:iam::1:root"],
        "tags": {"crossplane-kind": "x", "app.io/name": "y"},
        "ipv6Enabled": True,
    }


def test_describe_text_without_indentation_is_refused():
    result = run("check", "-", stdin="\n".join(line.strip() for line in DESCRIBE.splitlines()))
    assert (result.exit_code, "indentation" in result.stderr) == (2, True)


@pytest.mark.parametrize("form", LOOPING)
def test_events_alone_give_the_loop_and_its_rate(form):
    (resource,) = report("-", stdin=LOOPING[form])["resources"]
    assert resource["name"] == "q"
    assert finding(resource, "update-loop")["evidence"][0]["detail"] == "updated 40 times in 58m, one every 1m29s"


def test_a_loop_that_has_stopped_is_not_reported():
    stopped = LOOPING["kubectl events"].replace("2m (", "45m (")
    assert report("-", stdin=stopped)["resources"][0]["findings"] == []
