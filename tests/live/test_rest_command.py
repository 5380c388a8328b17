"""The command itself, on recorded cases, against the loopback server."""

import json

import pytest
import yaml

from tests.live.rest_server import TOKEN, serve
from tests.live.rest_vendors import AZURE, BTP, CCE, GCP, SUBNETWORK, VNET, claim, claims, environments
from tests.support import WORKDIRS, finding, loud, managed, report


@pytest.fixture
def cloud(monkeypatch, tmp_path):
    with serve(monkeypatch, tmp_path) as served:
        yield served


PVC = WORKDIRS / "pvc-tainted/input"
KYMA = WORKDIRS / "kyma-claim-not-propagated/input/mr.yaml"


def live(path, *options):
    (resource,) = report(path, "--live", *options)["resources"]
    return resource


def test_nothing_is_asked_without_the_flag(cloud):
    report(PVC)
    assert not cloud.requests


@pytest.mark.parametrize(
    ("reply", "added"),
    [(CCE.present, set()), (CCE.absent, {"external-resource-missing"}), (claims(claim(storage="30Gi")), {"drift"})],
)
def test_the_tainted_claim(cloud, reply, added):
    cloud.on(CCE.path, reply)
    assert set(loud(live(PVC))) == {"tainted-state", "prevent-destroy-conflict"} | added


def test_a_denial_keeps_the_offline_findings(cloud):
    cloud.on(CCE.path, (403, {"message": f"{TOKEN} may not"}))
    result = report(PVC, "--live")
    assert "list persistentvolumeclaims" in result["problems"][0]["message"]
    assert loud(result["resources"][0]) == loud(report(PVC)["resources"][0])
    assert TOKEN not in json.dumps(result)


def test_the_workdirs_keys_are_used_only_on_request(cloud):
    cloud.on(CCE.path, CCE.present)
    live(PVC)
    live(PVC, "--workdir-credentials")
    own, workdirs = (each.headers for each in cloud.requests)
    assert own["x-auth-token"] == TOKEN and "authorization" not in own
    assert "Access=EXAMPLEACCESSKEY0001," in workdirs["authorization"]


def test_the_kyma_environment(cloud):
    status = yaml.safe_load(KYMA.read_text())["items"][0]["status"]["atProvider"]
    parameters = json.loads(status["parameters"])
    cloud.on(BTP.path, (200, {"environmentInstances": [status]}), environments(parameters | {"autoScalerMax": 4}))
    assert "drift" not in loud(live(KYMA))
    assert "scaler" in json.dumps(finding(live(KYMA), "drift")).lower()


@pytest.mark.parametrize(
    ("vendor", "kind", "identifier", "same", "other"),
    [
        (
            AZURE,
            "VirtualNetwork.network.azure.upbound.io",
            VNET,
            {"location": "West Europe", "addressSpace": ["10.0.0.0/16"]},
            {"tags": {"team": "a"}},
        ),
        (
            GCP,
            "Subnetwork.compute.gcp.upbound.io",
            SUBNETWORK,
            {"region": "europe-west1", "ipCidrRange": "10.2.0.0/16"},
            {"ipCidrRange": "10.2.0.0/15"},
        ),
    ],
    ids=["azure", "gcp"],
)
def test_drift_only_where_the_cloud_differs(cloud, folder, vendor, kind, identifier, same, other):
    cloud.on(vendor.path, vendor.present)
    for spec, expected in ((same, []), (same | other, ["drift"])):
        assert loud(folder.objects(managed(kind, spec, spec | {"id": identifier})).check("--live")) == expected
