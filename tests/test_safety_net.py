"""Claims that a user's data or secrets depend on. Each test fails when the one check behind it is taken out."""

import json

import pytest

from tests.knowledge.provider_files import GROUP, SCHEMA, write_source_tree
from tests.support import REFUSAL, UID, at, config_document, finding, managed, report, run, state_document
from tfcheck.knowledge.members import facts_from
from tfcheck.model.workdir import Config, State
from tfcheck.plan.predict import predict

WORDS = "orchard lantern"
"""Nothing in its shape says that it is a secret, so only the check under test can hide it."""


def everything_shown(folder, *options):
    """Returns all that `check` and `diff` print and save when the user asks to see values."""
    bundle = folder.path.parent / "bundle.json"
    options = (folder.path, "--show-values", *options)
    results = [
        run("check", *options, "-v", "--save", bundle, "--force"),
        run("check", *options, "--format", "json"),
        run("diff", *options, "--resource", "demo"),
    ]
    assert results[0].exit_code != 2, results[0].stderr
    return "".join(result.stdout + result.stderr for result in results) + bundle.read_text()


@pytest.mark.parametrize(("written_by", "verdict"), [("terraform", "healthy"), ("upjet", "unknown")])
def test_a_state_that_upjet_generated_from_the_spec_proves_nothing(folder, written_by, verdict):
    state = state_document("aws_sqs_queue", {"id": "demo", "name": "demo"}, serial=1)
    if written_by == "upjet":
        state["outputs"] = None
        del state["resources"][0]["instances"][0]["sensitive_attributes"]
    folder.write(f"{UID}/main.tf.json", config_document("aws_sqs_queue", {"name": "demo"}))
    folder.write(f"{UID}/terraform.tfstate", state)
    assert folder.check()["verdict"] == verdict


@pytest.mark.parametrize("write_only", [True, False])
def test_a_write_only_attribute_is_secret(folder, tmp_path, write_only):
    source, catalogue = write_source_tree(tmp_path / "provider"), tmp_path / "acme.zip"
    attributes = SCHEMA["block"]["attributes"] | {
        "zone": {"type": "string", "optional": True, "write_only": write_only}
    }
    resources = {"acme_block_volume": {"block": {"attributes": attributes}}}
    (source / "config/schema.json").write_text(
        json.dumps({"provider_schemas": {"acme/acme": {"resource_schemas": resources}}})
    )
    assert run("learn", source, "--output", catalogue).exit_code == 0
    folder.objects(managed(f"Volume.{GROUP}", {"zone": WORDS}, {"id": "demo", "zone": "north"}))
    assert (WORDS in everything_shown(folder, "--catalogue", catalogue)) is not write_only


@pytest.mark.parametrize("sensitive", [True, False])
def test_a_logged_diff_hides_what_it_flags_as_sensitive(folder, sensitive):
    diff = (
        '*terraform.InstanceDiff{Attributes:map[string]*terraform.ResourceAttrDiff{"greeting":'
        f'*terraform.ResourceAttrDiff{{Old:"hello", New:"{WORDS}", NewComputed:false, NewRemoved:false, '
        f"NewExtra:interface {{}}(nil), RequiresNew:false, Sensitive:{json.dumps(sensitive)}, Type:0x0}}}}}}"
    )
    fields = json.dumps(
        {"uid": UID, "name": "demo", "gvk": "acme.example.org/v1beta1, Kind=Thing", "instanceDiff": diff}
    )
    folder.write("provider.log", "".join(f"{at(n)}\tDEBUG\tprovider-acme\tDiff detected\t{fields}\n" for n in range(9)))
    assert (WORDS in everything_shown(folder)) is not sensitive


def test_the_text_of_a_provider_crash_is_redacted(folder):
    folder.objects(managed("Queue.sqs.aws.upbound.io", {"region": "eu-west-1"}, {"id": "demo"}))
    folder.write(
        "provider.log",
        f'{at(1)}\tDEBUG\tprovider-aws\tReconciling\t{{"controller": "managed/sqs.aws.upbound.io/v1beta1, kind=queue", '
        '"request": {"name":"demo"}}\n'
        "panic: cannot reach postgres://app:Tr0ub4dor-horse@db.example.org/orders\n\ngoroutine 412 [running]:\n",
    )
    shown = everything_shown(folder)
    assert "cannot reach" in shown
    assert "Tr0ub4dor" not in shown


@pytest.mark.parametrize("is_secret", [True, False])
def test_no_command_is_printed_for_a_patch_that_holds_a_secret(folder, is_secret):
    """The command escapes the space but not the accent, so a search of its text would miss the secret."""
    value = "Tr0ub4dor's\N{NO-BREAK SPACE}café"
    folder.objects(
        managed(
            "Policy.iam.aws.upbound.io", {"description": "new"}, {"id": "demo", "description": value}, error=REFUSAL
        ),
        managed("Thing.acme.example.org", {"password" if is_secret else "motto": value}, name="other"),
    )
    result = report(folder.path, "--show-values")
    [policy] = [each for each in result["resources"] if each["name"] == "demo"]
    commands = [remedy["command"] or "" for remedy in finding(policy, "immutable-field-changed")["remedies"]]
    assert any("Tr0ub4dor" in command for command in commands) is not is_secret


@pytest.mark.parametrize(
    ("metadata", "risk", "outcome"),
    [
        ({}, "review", "Pending changes are then applied"),
        ({"deletionTimestamp": at(20)}, "destructive", "destroys"),
    ],
)
def test_resuming_a_resource_that_is_marked_for_deletion_is_destructive(folder, metadata, risk, outcome):
    paused = {"crossplane.io/paused": "true"}
    folder.objects(managed("Queue.sqs.aws.upbound.io", {}, {"id": "demo"}, annotations=paused, metadata=metadata))
    remedies = [remedy for each in folder.check()["findings"] for remedy in each["remedies"]]
    resuming = [remedy for remedy in remedies if "crossplane.io/paused-" in (remedy["command"] or "")]
    assert {remedy["risk"] for remedy in resuming} == {risk}
    assert all(outcome in remedy["summary"] for remedy in resuming)


@pytest.mark.parametrize(
    ("written", "recorded", "action"),
    [("1", True, "no-op"), ("0", False, "no-op"), ("1", False, "update"), ("0", True, "update")],
)
def test_terraform_reads_1_and_0_as_booleans(folder, written, recorded, action):
    folder.workdir("aws_vpc", {"enable_dns_support": written}, {"enable_dns_support": recorded})
    assert folder.check()["plan"]["action"] == action


@pytest.mark.parametrize(("order", "action"), [(["a", "b"], "no-op"), (["b", "a"], "update")])
def test_the_order_of_a_list_counts(folder, order, action):
    folder.workdir("aws_lambda_function", {"layers": order}, {"layers": ["a", "b"]})
    assert folder.check()["plan"]["action"] == action


@pytest.mark.parametrize(("disk", "action"), [({"image": "debian"}, "replace"), ({}, "update")])
def test_a_changed_set_member_that_holds_an_immutable_value_is_replaced(disk, action):
    """The SDK sees the old member go and a new one come, although only the size differs."""
    paths = {
        "disk": {"block": "set"},
        "disk.size": {"t": "number", "f": "o", "v": "U"},
        "disk.image": {"t": "string", "f": "o", "v": "F"},
    }
    config = Config("main.tf.json", {"disk": [{"size": 20, **disk}]}, True)
    state = State("terraform.tfstate", attributes={"disk": [{"size": 10, **disk}]})
    assert predict(facts_from({"paths": paths}, probed=True), config, state).action == action
