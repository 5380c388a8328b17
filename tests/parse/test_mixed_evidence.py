"""Evidence that lies beside, or runs into, something else."""

import json
import textwrap

import pytest
import yaml

from tests.failing import TAKEN
from tests.parse.support import read
from tests.support import WORKDIRS, loud, managed, report, run

QUEUE = "Queue.sqs.aws.upbound.io"
HEALTHY = managed(QUEUE, {"region": "a"}, {"id": "a"}, name="well")
FAILING = managed(QUEUE, {"region": "a"}, {"id": "a"}, name="sick", error=TAKEN)


def codes(result):
    return {each["name"]: loud(each) for each in result["resources"]}


def notes(result):
    return [each["message"] for each in result["skipped"]]


@pytest.fixture
def pod(folder):
    """A folder with one healthy workdir, named demo."""
    return folder.workdir("aws_vpc", {"cidr_block": "10.0.0.0/16"}, {"cidr_block": "10.0.0.0/16"})


@pytest.mark.parametrize("options", [[], ["-v"], ["-o", "markdown"]])
@pytest.mark.parametrize("cases", [["pvc-tainted"], ["pvc-tainted", "ecs-update-loop"]])
def test_an_earlier_report_is_no_evidence_but_what_follows_it_is(pod, cases, options):
    earlier = run("check", *(WORKDIRS / case / "input" for case in cases), *options).stdout
    pod.write("report.txt", earlier)
    result = report(pod.path)
    assert (codes(result), notes(result)[0]) == ({"demo": []}, "a tfcheck report, not evidence")
    pod.write("report.txt", f"{earlier}\n{yaml.safe_dump(FAILING)}")
    assert codes(report(pod.path)) == {"demo": [], "sick": ["already-exists"]}


def test_another_programs_error_line_is_no_report():
    assert codes(report("-", stdin=f"ERROR Queue/sick: {TAKEN}\n")) == {"(unnamed)": ["already-exists"]}
