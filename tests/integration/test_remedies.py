"""Make each fault with real Terraform, carry out the commands that tfcheck prints, and plan again."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import boto3
import pytest

from tests.integration.upjet_flow import KINDS, REGION, Provider, Resource, crd
from tests.support import finding, loud, report
from tools.lab import terraform_environment
from tools.moto_server import moto_server
from tools.programs import program

PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g deploy@example.com"
# For each resource: its findings, and how the command that is carried out for each begins.
REMEDIES = {
    "timed-out": {"tainted-state": "terraform -chdir=/tmp/"},
    "edited": {"immutable-field-changed": "kubectl patch "},
    "imported": {"import-missing-attribute": "kubectl patch "},
    "imported-tainted": {"tainted-state": "terraform -chdir=/tmp/", "import-missing-attribute": "kubectl patch "},
    "imported-rebuilt": {"import-missing-attribute": "mv /tmp/"},
}


def make_faults(provider, add, ec2):
    zone = {"availabilityZone": f"{REGION}a", "size": 8}
    volume = add("EBSVolume", "timed-out", zone, timeouts={"create": "1s"})
    network = add("VPC", "edited", {"cidrBlock": "10.1.0.0/16"})
    errors = provider.create([volume, network])
    assert "timeout while waiting" in errors["timed-out"][0]
    assert errors["edited"] == []
    network.patch({"spec": {"forProvider": {"cidrBlock": "10.2.0.0/16"}}})

    ec2.import_key_pair(KeyName="deploy", PublicKeyMaterial=PUBLIC_KEY.encode())
    keys = [add("KeyPair", name, {"publicKey": PUBLIC_KEY}, "deploy") for name in REMEDIES if "imported" in name]
    provider.adopt(keys)
    provider.terraform(f"-chdir={keys[1].folder}", "taint", keys[1].address)


def cloud_ids(ec2):
    return {
        *(each["VolumeId"] for each in ec2.describe_volumes()["Volumes"]),
        *(each["VpcId"] for each in ec2.describe_vpcs()["Vpcs"]),
        *(each["KeyPairId"] for each in ec2.describe_key_pairs()["KeyPairs"]),
    }


def cloud_id(resource):
    attributes = resource.instance["attributes"]
    return attributes.get("key_pair_id", attributes["id"])


def diagnose(resource):
    result = report(resource.folder, "-", stdin=json.dumps(resource.manifest))
    assert result["problems"] == []
    (entry,) = result["resources"]
    return entry


def carry_out(entry, environment):
    """What each command said if it failed."""
    failures = []
    for code, beginning in REMEDIES[entry["name"]].items():
        printed = [each["command"] or "" for it in entry["findings"] if it["code"] == code for each in it["remedies"]]
        command = next((each for each in printed if each.startswith(beginning)), None)
        if command is None:
            failures.append(f"{code} offers only {printed}")
            continue
        result = subprocess.run(["sh", "-c", command], env=environment, capture_output=True, text=True, timeout=120)
        failures += [f"{command}: {result.stderr}"] if result.returncode else []
    return failures


@pytest.fixture(scope="module")
def story(cluster, tmp_path_factory):
    """All resources go through fault, remedy and the next reconcile together."""
    resources = {}
    with ExitStack() as stack:
        endpoint = stack.enter_context(moto_server())
        cluster.clear()
        stack.callback(cluster.clear)
        cluster.install(*map(crd, KINDS))
        environment = terraform_environment(tmp_path_factory.mktemp("home"), ["aws"], endpoint)
        environment["PATH"] = os.pathsep.join([str(program("terraform").parent), environment["PATH"]])
        provider = Provider(tmp_path_factory.mktemp("batch"), environment)
        ec2 = boto3.client("ec2", REGION, endpoint_url=endpoint, aws_access_key_id="x", aws_secret_access_key="x")

        def add(kind, name, *arguments, **options):
            resources[name] = Resource(cluster, kind, name, *arguments, **options)
            stack.callback(shutil.rmtree, resources[name].folder)
            return resources[name]

        def stage():
            plans = provider.observe(list(resources.values()))
            entries = {name: diagnose(resource) for name, resource in resources.items()}
            ids = {name: cloud_id(resource) for name, resource in resources.items()}
            return SimpleNamespace(plans=plans, entries=entries, ids=ids, cloud=cloud_ids(ec2))

        make_faults(provider, add, ec2)
        before = stage()
        shell = environment | cluster.environment()
        failures = {name: carry_out(entry, shell) for name, entry in before.entries.items()}
        yield SimpleNamespace(before=before, failures=failures, after=stage(), resources=resources)


@pytest.mark.parametrize("name", REMEDIES)
def test_the_fault_blocks_terraform_and_is_named(story, name):
    (error,) = story.before.plans[name]
    assert error.startswith("Instance cannot be destroyed")
    assert set(loud(story.before.entries[name])) == {*REMEDIES[name], "prevent-destroy-conflict"}


@pytest.mark.parametrize("name", REMEDIES)
def test_the_printed_remedy_leaves_a_clean_plan_and_the_same_object(story, name):
    assert story.failures[name] == []
    assert story.after.plans[name] == []
    assert loud(story.after.entries[name]) == []
    assert story.after.ids[name] == story.before.ids[name]
    assert story.after.ids[name] in story.after.cloud
    assert story.after.cloud == story.before.cloud


def test_the_patches_land_where_they_say(story):
    assert story.resources["edited"].manifest["spec"]["forProvider"]["cidrBlock"] == "10.1.0.0/16"
    assert story.resources["imported"].manifest["spec"] == {
        "forProvider": {"region": REGION},
        "initProvider": {"publicKey": PUBLIC_KEY},
    }


def test_untainting_is_said_not_to_be_enough_when_an_attribute_is_missing_too(story):
    def advice(name):
        return " ".join(each["summary"] for each in finding(story.before.entries[name], "tainted-state")["remedies"])

    assert "That is not enough" in advice("imported-tainted")
    assert "Nothing else blocks it" in advice("timed-out")


def test_cluster_previews_an_edit_and_changes_nothing(story, cluster, tmp_path):
    live = story.resources["edited"].manifest
    edit = {key: live[key] for key in ("apiVersion", "kind")} | {"metadata": {"name": "edited"}}
    (tmp_path / "edit.json").write_text(json.dumps(edit | {"spec": {"forProvider": {"cidrBlock": "10.3.0.0/16"}}}))
    result = cluster.run("tfcheck", "cluster", "--with", tmp_path / "edit.json", "--format=json")
    assert result.returncode == 1, result.stdout + result.stderr
    (entry,) = json.loads(result.stdout)["resources"]
    assert (entry["plan"]["action"], entry["plan"]["replace_paths"]) == ("replace", ["cidr_block"])
    assert "immutable-field-changed" in loud(entry)
    assert story.resources["edited"].manifest == live
