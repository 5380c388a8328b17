"""The lab's own promises, and what needs real controllers but is no story."""

import json


def test_an_edit_reaches_the_cloud_and_a_deleted_pod_is_replaced(upjet):
    provider = upjet("toycli")
    disk = provider.create("Disk", "vol", {"forProvider": {"zone": "a", "tier": "gold"}})
    disk.until_settled()
    old_pod, name = provider.pod.name, disk.external_name
    (disk.workdir / "marker").touch()

    assert provider.cluster.run("kubectl", "delete", "pod", old_pod, "--namespace=crossplane-system").returncode == 0
    disk.patch({"spec": {"forProvider": {"tier": "silver"}}})
    disk.until_settled()

    assert provider.pod.name != old_pod
    assert not (disk.workdir / "marker").exists()
    assert {key: each["tier"] for key, each in provider.cloud.objects().items()} == {name: "silver"}


def test_cluster_previews_an_edit_and_changes_nothing(upjet, tmp_path):
    provider = upjet("aws", "--debug", "--poll=10m")
    network = provider.create("VPC", "edited", {"forProvider": {"cidrBlock": "10.1.0.0/16"}})
    network.until_says("Available")
    edit = {key: network.created[key] for key in ("apiVersion", "kind")} | {"metadata": {"name": "edited"}}
    (tmp_path / "edit.json").write_text(json.dumps(edit | {"spec": {"forProvider": {"cidrBlock": "10.3.0.0/16"}}}))

    result = provider.cluster.run("tfcheck", "cluster", "--with", tmp_path / "edit.json", "--format=json")

    assert result.returncode == 1, result.stdout + result.stderr
    (entry,) = json.loads(result.stdout)["resources"]
    assert (entry["plan"]["action"], entry["plan"]["replace_paths"]) == ("replace", ["cidr_block"])
    assert "immutable-field-changed" in [each["code"] for each in entry["findings"]]
    assert network.manifest["spec"]["forProvider"]["cidrBlock"] == "10.1.0.0/16"
