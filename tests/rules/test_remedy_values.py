"""A printed remedy holds only what the evidence bears out, in the form that the API server takes."""

import json
import shlex

import pytest

from tests.support import UID, WORKDIRS, at, finding, managed, report

TABLE = "Table.dynamodb.aws.upbound.io"
QUEUE = "Queue.sqs.aws.upbound.io"


def sample(name, code):
    (resource,) = report(WORKDIRS / "samples/fresh" / name / "input")["resources"]
    return finding(resource, code)


def patches(found):
    commands = [shlex.split(each["command"] or "") for each in found["remedies"] if each["risk"] != "destructive"]
    return [
        operation
        for words in commands
        if "patch" in words
        for operation in json.loads(words[words.index("-p") + 1])
        if operation["op"] != "test"
    ]


def looping(folder, wanted, observed, changes, initial=None, kind=TABLE):
    attributes = ", ".join(
        f'"{key}":*terraform.ResourceAttrDiff{{Old:"{old}", New:"{new}", NewComputed:false, NewRemoved:false, '
        "NewExtra:interface {}(nil), RequiresNew:false, Sensitive:false, Type:0x0}"
        for key, (old, new) in changes.items()
    )
    diff = f"*terraform.InstanceDiff{{Attributes:map[string]*terraform.ResourceAttrDiff{{{attributes}}}}}"
    name, group = kind.split(".", 1)
    fields = {"uid": UID, "name": "demo", "gvk": f"{group}/v1beta1, Kind={name}", "instanceDiff": diff}
    lines = (f"{at(minute)}\tDEBUG\tprovider-aws\tDiff detected\t{json.dumps(fields)}\n" for minute in (10, 20, 30))
    folder.write("provider.log", "".join(lines))
    resource = managed(kind, wanted, {"id": "demo", **observed})
    resource["spec"]["initProvider"] = initial or {}
    return finding(folder.objects(resource).check(), "update-loop")


@pytest.mark.parametrize(
    ("kind", "field", "key", "wanted", "reported"),
    [
        (QUEUE, "delaySeconds", "delay_seconds", 2, 25),
        (TABLE, "streamEnabled", "stream_enabled", True, False),
        (TABLE, "tableClass", "table_class", "1", "2"),
    ],
)
def test_a_logged_value_is_patched_in_with_its_own_type(folder, kind, field, key, wanted, reported):
    found = looping(folder, {field: wanted}, {}, {key: (str(reported).lower(), str(wanted).lower())}, kind=kind)
    assert json.dumps(patches(found)) == json.dumps(
        [{"op": "replace", "path": f"/spec/forProvider/{field}", "value": reported}]
    )


def test_a_logged_size_is_not_taken_for_the_value(folder):
    found = looping(folder, {"replica": [{"regionName": "eu-west-1"}]}, {}, {"replica.#": ("2", "1")})
    assert patches(found) == []


def test_a_block_that_the_cloud_drops_is_removed():
    assert patches(sample("gcp-addonsconfig-api", "update-loop")) == [
        {"op": "remove", "path": "/spec/forProvider/addonsConfig/0/monetizationConfig"}
    ]


def test_nothing_is_removed_merely_because_the_status_lacks_it():
    found = sample("aws-key-customs", "update-loop")
    assert (found["confidence"], patches(found)) == ("likely", [])
    assert "--debug" in found["remedies"][0]["summary"]


def test_a_field_that_is_not_in_the_spec_is_to_be_set():
    assert sample("aws-domain-parcels", "update-loop")["remedies"][0]["summary"].startswith("Set advancedSecurity")


@pytest.mark.parametrize(("wanted", "restored"), [({}, "old"), ({"name": "old"}, "/groups/g/things/old")])
def test_the_external_name_is_restored_in_the_form_that_the_kind_takes(folder, wanted, restored):
    thing = managed("Thing.core.acme.example.org", wanted, {"id": "/groups/g/things/old"}, external_name="new")
    remedy = finding(folder.objects(thing).check(), "external-name-mismatch")["remedies"][0]
    assert remedy["command"].endswith(f"external-name={restored}")


def test_a_symptom_offers_no_edit_against_its_cause():
    found = sample("gcp-nodepool-web", "update-loop")
    assert found["remedies"][0]["summary"] == "Fix its cause, conflicting-managers."
    assert patches(found) == []


def test_a_name_that_the_spec_cannot_hold_is_put_back_in_the_annotation():
    found = sample("aws-role-fleet", "immutable-field-changed")
    assert patches(found) == []
    assert found["remedies"][0]["command"].endswith("crossplane.io/external-name=FleetIngress")


def test_a_loop_in_another_field_is_no_symptom_and_keeps_its_fix(folder):
    wanted, observed = {"readCapacity": 2, "tableClass": "1"}, {"readCapacity": 25, "tableClass": "2"}
    found = looping(folder, wanted, observed, {"table_class": ("2", "1")}, initial={"readCapacity": 2})
    assert finding(folder.check(), "late-init-conflict")["attributes"] == ["read_capacity"]
    assert found["symptom_of"] is None
    assert [each["path"] for each in patches(found)] == ["/spec/forProvider/tableClass"]
