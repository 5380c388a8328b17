"""What an import leaves out of maps, blocks and secrets, and the step to take where an effect is unknown."""

import json

import pytest

from tests.support import finding, loud, managed, report

IMPORTED = {"lineage": "e10c44b2-9a07-1d3e-27f5-0b6a8c1d2e93"}
REFUSED = (
    "update failed: async update failed: refuse to update the external resource because the following update "
    'requires replacing it: cannot change the value of the argument "{}" from "" to "{}"'
)
BLOCKED = (
    "observe failed: cannot run plan: plan failed: Instance cannot be destroyed: Resource acme_disk.demo has "
    "lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed."
)
SECRET = {"name": "shop", "namespace": "shop", "key": "value"}
LOST, CHANGED = "import-missing-attribute", "immutable-field-changed"


def kinds(resource, code):
    return [remedy["kind"] for remedy in finding(resource, code)["remedies"]]


def take_control(folder, kind, wanted, observed):
    observing = managed(
        kind, wanted, {"id": "demo", **observed}, created=False, spec={"managementPolicies": ["Observe"]}
    )
    edit = managed(kind, wanted, created=False, spec={"managementPolicies": ["Observe", "Update"]})
    folder.objects(observing)
    (resource,) = report(folder.path, "--with", "-", command="preview", stdin=json.dumps(edit))["resources"]
    return resource


@pytest.mark.parametrize(
    ("created", "held", "code"), [(False, {}, LOST), (True, {}, CHANGED), (False, {"keepers": {"b": "2"}}, CHANGED)]
)
def test_a_map_is_missing_if_the_resource_was_adopted_and_no_key_was_read(folder, created, held, code):
    wanted, error = {"keepers": {"a": "1", "b": "2"}}, REFUSED.format("keepers.a", "1")
    resource = folder.objects(managed("Disk.x.acme.io", wanted, {"id": "demo", **held}, created=created, error=error))
    assert loud(resource.check())[0] == code


@pytest.mark.parametrize(("state", "held", "code"), [(IMPORTED, "", LOST), ({}, "", CHANGED), (IMPORTED, "b", CHANGED)])
def test_an_empty_field_of_a_block_is_missing_only_after_an_import(folder, state, held, code):
    wanted, actual = ({"boot": [{"size": 8, "image": image}]} for image in ("a", held))
    folder.workdir("acme_disk", wanted, actual, state=state)
    folder.objects(managed("Disk.x.acme.io", wanted, {"id": "demo", **actual}, created=not state, error=BLOCKED))
    assert loud(folder.check())[0] == code


def test_a_missing_secret_is_cured_at_its_reference_or_by_observing(folder):
    wanted, error = {"zone": "a", "seedSecretRef": SECRET}, REFUSED.format("seed", "").partition(" from")[0]
    resource = folder.objects(managed("Disk.x.acme.io", wanted, {"zone": "a"}, created=False, error=error)).check()
    assert kinds(resource, LOST) == ["remove-field", "set-policies"]
    removal, observing = (remedy["command"] for remedy in finding(resource, LOST)["remedies"])
    assert '"op":"remove","path":"/spec/forProvider/seedSecretRef"' in removal
    assert '"value":["Observe"]' in observing


def test_a_resource_that_was_created_here_is_not_told_to_observe(folder):
    folder.workdir("aws_key_pair", {"public_key": "a"}, {"public_key": None}, state=IMPORTED)
    folder.objects(managed("KeyPair.ec2.aws.upbound.io", {"publicKey": "a"}, {"id": "demo"}, error=BLOCKED))
    assert "set-policies" not in kinds(folder.check(), LOST)


@pytest.mark.parametrize(
    ("kind", "wanted", "field"),
    [
        ("Topic.pubsub.gcp.upbound.io", {"tags": {"tagKeys/1": "tagValues/2"}}, "tags"),
        ("LinuxVirtualMachine.compute.azure.upbound.io", {"customDataSecretRef": SECRET}, "custom_data"),
        ("Instance.compute.gcp.upbound.io", {"params": [{"resourceManagerTags": {"a": "b"}}]}, "params"),
    ],
)
def test_taking_control_is_refused_for_what_is_never_read(folder, kind, wanted, field):
    assert finding(take_control(folder, kind, wanted, {}), LOST)["attributes"][0].startswith(field)


def test_taking_control_is_not_passed_with_a_secret_that_nothing_compared(folder):
    resource = take_control(folder, "Disk.x.acme.io", {"zone": "a", "seedSecretRef": SECRET}, {"zone": "a"})
    assert (resource["verdict"], "seedSecretRef" in resource["verdict_reason"]) == ("unknown", True)


@pytest.mark.parametrize(
    ("terraform_type", "name", "action", "verdict"),
    [
        ("aws_iam_policy", "policy", "no-op", "healthy"),
        ("aws_ssm_parameter", "insecure_value", "update", "healthy"),
        ("aws_ssm_parameter", "value", "update", "healthy"),
        ("acme_disk", "policy", "update", "unknown"),
    ],
)
def test_respelled_json_is_equal_only_where_the_provider_says_so(folder, terraform_type, name, action, verdict):
    resource = folder.workdir(terraform_type, {name: '{"a": 1, "b": 2}'}, {name: '{"b":2,"a":1}'}).check()
    assert (resource["plan"]["action"], resource["verdict"]) == (action, verdict)


@pytest.mark.parametrize(("initial", "changed"), [({}, ['parameters["b"]']), ({"parameters": {"b": "2"}}, [])])
def test_a_key_that_only_the_status_has_is_a_change_and_no_alarm(folder, initial, changed):
    wanted, observed = {"parameters": {"a": "1"}}, {"id": "demo", "parameters": {"a": "1", "b": "2"}}
    folder.objects(managed("CatalogTable.glue.aws.upbound.io", wanted, observed, spec={"initProvider": initial}))
    resource = folder.check()
    assert (resource["plan"]["changed"], loud(resource)) == (changed, [])


@pytest.mark.parametrize(
    ("kind", "is_argument"), [("Router.compute.gcp.upbound.io", True), ("VPC.ec2.aws.upbound.io", False)]
)
def test_a_region_is_a_provider_setting_only_where_the_type_has_no_such_argument(folder, kind, is_argument):
    resource = folder.objects(managed(kind, {"region": "north"}, {"id": "demo"})).check()
    assert ("does not report region" in json.dumps(resource["not_checked"])) == is_argument


@pytest.mark.parametrize("error", [None, BLOCKED])
def test_an_unknown_effect_leads_to_the_pod(folder, error):
    wanted, actual = {"zone": "b", "tier": "gold"}, {"zone": "a", "tier": "silver"}
    behind = {"type": "Synced", "status": "True", "reason": "ReconcileSuccess", "observedGeneration": 1}
    folder.objects(managed("Disk.x.acme.io", wanted, actual, error=error, conditions=[] if error else [behind]))
    resource = folder.workdir("acme_disk", wanted, actual).check()
    next_step = finding(resource, CHANGED)["remedies"][0]["command"] if error else resource["verdict_reason"]
    assert "tfcheck cluster disk.x.acme.io/demo --terraform-in-pod" in next_step


@pytest.mark.parametrize(("policies", "is_missing"), [(["Observe"], False), (["Observe", "Delete"], True)])
def test_synced_with_no_status_means_not_found_unless_it_only_observes(folder, policies, is_missing):
    folder.objects(managed("Thing.x.acme.io", created=False, spec={"managementPolicies": policies}))
    assert ("external-resource-missing" in loud(folder.check())) is is_missing
