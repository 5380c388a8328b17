"""Evidence that lies beside, or runs into, something else."""

import json
import textwrap

import pytest
import yaml

from tests.failing import TAKEN
from tests.parse.support import read
from tests.support import WORKDIRS, loud, managed, report, run
from tfcheck.parse.decoding import without_control_codes

QUEUE = "Queue.sqs.aws.upbound.io"
HEALTHY = managed(QUEUE, {"region": "a"}, {"id": "a"}, name="well")
FAILING = managed(QUEUE, {"region": "a"}, {"id": "a"}, name="sick", error=TAKEN)


def logged(name, form="console"):
    """A provider's log line on a create that failed."""
    time, message = "2025-06-01T10:00:00Z", "Cannot create external resource"
    fields = {"controller": "managed/sqs.aws.upbound.io/v1beta1, kind=queue", "request": {"name": name}, "error": TAKEN}
    if form == "json":
        return json.dumps({"level": "debug", "ts": time, "msg": message, **fields}, separators=(",", ":"))
    return f"{time}\tDEBUG\tprovider-aws\t{message}\t{json.dumps(fields)}"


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


@pytest.mark.parametrize("prefix", ["job | ", "+"])
@pytest.mark.parametrize(
    "text", [yaml.safe_dump(FAILING, width=999), json.dumps(FAILING, indent=2)], ids=["yaml", "json"]
)
def test_the_error_in_an_unread_manifest_goes_to_no_other_resource(pod, prefix, text):
    pod.write("job.txt", textwrap.indent(text, prefix))
    assert codes(report(pod.path)) == {"demo": [], "(unnamed)": ["already-exists"]}


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        (f"It is stuck:\n\n{TAKEN}", "demo"),
        (f"VPC/demo is stuck:\n\n{TAKEN}", "demo"),
        (f"Queue/sick is stuck:\n\n{TAKEN}", "(unnamed)"),
        (f"{TAKEN} with aws_vpc.demo, on main.tf.json", "demo"),
        (f"{TAKEN} with aws_sqs_queue.sick, on main.tf.json", "(unnamed)"),
    ],
)
def test_a_nameless_error_goes_to_the_only_resource_unless_something_points_to_another(pod, text, owner):
    pod.write("error.txt", text)
    assert codes(report(pod.path)) == {"demo": [], owner: ["already-exists"]}


def test_a_bundle_among_workdirs_is_read_only_by_name(pod):
    bundle = pod.path / "bundle.json"
    run("check", "-", "--save", bundle, stdin=json.dumps(FAILING))
    result = report(pod.path)
    assert codes(result) == {"demo": []}
    assert notes(result) == ["a bundle among workdirs; pass it by name to read it"]
    for both in (report(pod.path, bundle), report(pod.path, "-", stdin=bundle.read_text())):
        assert codes(both) == {"demo": [], "sick": ["already-exists"]}


def test_a_bundle_in_a_folder_of_other_evidence_is_read(folder):
    run("check", "-", "--save", folder.path / "bundle.json", stdin=json.dumps(FAILING))
    assert codes(report(folder.objects(HEALTHY).path)) == {"well": [], "sick": ["already-exists"]}


@pytest.mark.parametrize("size", [4, 8192, 1 << 16, 1_000_001])
def test_a_log_that_was_rotated_by_copytruncate_is_read(pod, size):
    pod.write("provider.log", bytes(size) + f"{logged('sick')}\n".encode())
    pod.write("zeros", bytes(size))
    pod.write("image", bytes(size) + f"{TAKEN}\n".encode())
    result = report(pod.path)
    assert (codes(result), notes(result)) == ({"demo": [], "sick": ["already-exists"]}, ["a binary file"] * 2)


def test_an_archive_that_cannot_be_unpacked_is_a_problem(pod):
    pod.write("tmp.tar.zst", b"\x28\xb5\x2f\xfd\x04\x58" + bytes(range(99)))
    pod.write("logo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(99)))
    result = run("check", pod.path)
    assert (result.exit_code, "logo.png" in result.stderr) == (3, False)
    assert "tmp.tar.zst: tfcheck cannot unpack zstd" in result.stderr


@pytest.mark.parametrize("encodings", [("utf-16", "utf-8"), ("utf-8", "utf-16"), ("utf-8-sig", "utf-16-le")])
def test_a_file_in_two_encodings_is_a_problem(pod, encodings):
    texts = yaml.safe_dump(HEALTHY), f"---\n{yaml.safe_dump(FAILING)}"
    pod.write("all.txt", b"".join(map(str.encode, texts, encodings)))
    result = report(pod.path)
    assert codes(result)["well"] == []
    assert "mixes UTF-8 and UTF-16" in result["problems"][0]["message"]
    japanese = "# " + "\u3053\u308c\u306f\u3066\u3059\u3068\u3067\u3059\u3002" * 20 + "\n"
    pod.write("all.txt", (japanese + "".join(texts)).encode(encodings[0]))
    assert report(pod.path)["problems"] == []


@pytest.mark.parametrize("end", ["\n", "\r\n", ""])
def test_files_with_byte_order_marks_can_be_joined(end):
    marked = managed(QUEUE, {"note": "a\n\ufeffb"})
    text = "".join(f"\ufeff{json.dumps(each, indent=2, ensure_ascii=False)}{end}" for each in (FAILING, marked))
    result = report("-", stdin=text.encode())
    assert (set(codes(result)), result["problems"], notes(result)) == ({"sick", "demo"}, [], [])
    assert read(without_control_codes(text)).objects[1].body == marked


@pytest.mark.parametrize("form", ["console", "json"])
def test_log_records_that_share_a_line_are_read_or_named(form):
    one, two = logged("one", form), logged("two", form)
    for text, unread in [
        (one + two, []),
        (f"{one}|\n{two} ", []),
        (f"{one}\n{two}GET /a", ["line 2 was not understood"]),
    ]:
        result = report("-", stdin=text)
        assert (codes(result), notes(result)) == ({"one": ["already-exists"], "two": ["already-exists"]}, unread)
    assert codes(report("-", stdin=one[: one.index('"error"')] + two)) == {"one": [], "two": ["already-exists"]}
    assert notes(report("-", stdin=one * 2000)) == ["line 1 was not understood"]


@pytest.mark.parametrize("form", ["console", "json"])
def test_a_log_whose_spaces_became_no_break_spaces(form):
    line = logged("sick", form)
    assert read(line.replace(" ", "\xa0")).logs == read(line).logs
    [log] = read(line.replace(json.dumps(TAKEN), '"create failed: a\xa0b"')).logs
    assert log.errors[0].message == "create failed: a\xa0b"


@pytest.mark.parametrize("dump", [yaml.safe_dump, json.dumps])
@pytest.mark.parametrize(
    ("error", "status"),
    [
        ('Error from server (Forbidden): vpcs is forbidden: User "me" cannot list resource "vpcs"', 3),
        ("Unable to connect to the server: EOF", 3),
        ('Error from server (NotFound): vpcs "a" not found', 0),
        ('Error from server (Forbidden): vpcs "a" is forbidden: User "me" cannot patch resource "vpcs"', 0),
    ],
)
def test_a_kubectl_error_beside_a_list_is_a_problem_if_output_is_missing(dump, error, status):
    listed = dump({"apiVersion": "v1", "items": [HEALTHY], "kind": "List"})
    for text in (f"{listed}\n{error}\n", f"{error}\n{listed}"):
        result = run("check", "-", stdin=text)
        assert (result.exit_code, "is a kubectl error" in result.stderr) == (status, bool(status))
        assert "Queue/well" in result.stdout


@pytest.mark.parametrize("opening", ["```", "```\n", "```yaml\n"])
def test_a_fence_at_the_end_of_the_last_line_is_no_part_of_the_value(opening):
    text = "".join(f"Ann  10:02\n{opening}{yaml.safe_dump(each).rstrip()}```\n" for each in (HEALTHY, FAILING))
    assert [item.body for item in read(text).objects] == [HEALTHY, FAILING]
    [item] = read(f"```yaml\n{yaml.safe_dump(HEALTHY)}  note: run ```a```\n```\n").objects
    assert item.status["note"] == "run ```a```"


DESCRIBED = (WORKDIRS / "samples/reported/aws-vpc-preview/input/describe.txt").read_text()


@pytest.mark.parametrize(
    "below",
    [
        "Annotations:",
        "API Version:",
        "Metadata:",
        "Spec:",
        "    Cidr Block:",
        "Events:",
        "  Type  ",
        "  Deletion Policy:",
        "  At Provider:",
    ],
)
def test_a_foreign_line_in_describe_text_is_read_or_named(below):
    number = DESCRIBED[: DESCRIBED.index(f"\n{below}")].count("\n") + 2
    raw = read(DESCRIBED.replace(f"\n{below}", f"\nzebra crossing here\n{below}"))
    assert raw.objects[0].body == read(DESCRIBED).objects[0].body
    assert [each.message for each in raw.skipped] == [f"line {number} was not understood"]


def test_a_log_line_in_describe_text_is_read_unless_it_may_be_part_of_a_value():
    raw = read(DESCRIBED.replace("\nSpec:", f"\n{logged('sick')}\nSpec:"))
    assert (raw.objects[0].body, raw.logs[0].target.name) == (read(DESCRIBED).objects[0].body, "sick")
    raw = read(DESCRIBED.replace("us-west-2\n", f"us-west-2\n{logged('sick')}\n"))
    assert (raw.objects[0].for_provider["region"], raw.logs, raw.skipped) == (f"us-west-2\n{logged('sick')}", [], [])
