"""One resource of each vendor, with replies in the shapes that the vendor documents."""

import json
from typing import NamedTuple

from tests.live.rest_server import SUBACCOUNT, query
from tfcheck.model.cloud import CloudQuery

SUBSCRIPTION = "6f1c1f0a-52d3-4c0b-9a57-0d8f4f3a9b11"
GROUP = f"/subscriptions/{SUBSCRIPTION}/resourceGroups/shop"
VNET = f"{GROUP}/providers/Microsoft.Network/virtualNetworks/demo"
SUBNETWORK = "projects/shop/regions/europe-west1/subnetworks/demo"
CLUSTER = "b19ac188-ab74-436f-81f8-81c675a1f9e6"
CLAIM_UID = "471d3c15-8941-44ad-b055-79e73bb146dd"
ENVIRONMENT_ID = "B77349BF-1FA9-426D-85D5-45D7D64DAD96"
KYMA = "KymaEnvironment.environment.btp.sap.crossplane.io"
CLAIM_ARGUMENTS = {"cluster_id": CLUSTER, "namespace": "uploads", "name": "uploads-data", "region": "eu-west-0"}


def arm_error(code, message="It went wrong."):
    return {"error": {"code": code, "message": message}}


def google_error(code, reason, message="It went wrong."):
    return {"error": {"code": code, "message": message, "errors": [{"domain": "global", "reason": reason}]}}


def kubernetes_error(code, reason, **details):
    return {
        "kind": "Status",
        "apiVersion": "v1",
        "status": "Failure",
        "reason": reason,
        "details": details,
        "code": code,
    }


def claim(uid=CLAIM_UID, name="uploads-data", phase="Bound", storage="25Gi"):
    annotations = {"everest.io/disk-volume-type": "SAS", "pv.kubernetes.io/bind-completed": "yes"}
    return {
        "metadata": {"name": name, "namespace": "uploads", "uid": uid, "annotations": annotations},
        "spec": {
            "accessModes": ["ReadWriteOnce"],
            "resources": {"requests": {"storage": storage}},
            "storageClassName": "csi-disk",
        },
        "status": {"phase": phase},
    }


def claims(*items, **metadata):
    return 200, {"kind": "PersistentVolumeClaimList", "apiVersion": "v1", "metadata": metadata, "items": items}


def environments(parameters=None, **changes):
    environment = {
        "id": ENVIRONMENT_ID,
        "name": "demo",
        "environmentType": "kyma",
        "planName": "azure",
        "subaccountGUID": SUBACCOUNT,
        "parameters": json.dumps(parameters or {"name": "demo", "autoScalerMax": 6}),
        "state": "OK",
    }
    return 200, {"environmentInstances": [environment | changes]}


class Vendor(NamedTuple):
    query: CloudQuery
    path: str
    present: tuple
    absent: tuple
    wrong_place: tuple
    """A 404 that is about the subscription, project, cluster or subaccount."""
    denied: dict
    permission: str
    status: str
    attributes: dict


AZURE = Vendor(
    query("azurerm_virtual_network", {"id": VNET}),
    VNET,
    (
        200,
        {
            "id": VNET,
            "name": "demo",
            "location": "westeurope",
            "properties": {"provisioningState": "Succeeded", "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}},
        },
    ),
    (404, arm_error("ResourceNotFound")),
    (404, arm_error("SubscriptionNotFound")),
    arm_error("AuthorizationFailed"),
    "Microsoft.Network/virtualNetworks/read",
    "Succeeded",
    {"location": "westeurope", "tags": {}, "address_space": ["10.0.0.0/16"]},
)
GCP = Vendor(
    query("google_compute_subnetwork", {"id": SUBNETWORK}),
    f"/compute/v1/{SUBNETWORK}",
    (200, {"kind": "compute#subnetwork", "name": "demo", "ipCidrRange": "10.2.0.0/16", "state": "READY"}),
    (404, google_error(404, "notFound", f"The resource '{SUBNETWORK}' was not found")),
    (404, google_error(404, "notFound", "The resource 'projects/shop' was not found")),
    google_error(403, "forbidden"),
    "compute.subnetworks.get",
    "READY",
    {"ip_cidr_range": "10.2.0.0/16"},
)
CCE = Vendor(
    query("flexibleengine_cce_pvc", {"id": CLAIM_UID}, CLAIM_ARGUMENTS, name=CLAIM_UID),
    "/api/v1/namespaces/uploads/persistentvolumeclaims",
    claims(claim()),
    claims(),
    (404, {"error_code": "APIGW.0101", "error_msg": "The API does not exist or has not been published"}),
    kubernetes_error(403, "Forbidden", kind="persistentvolumeclaims"),
    "list persistentvolumeclaims",
    "Bound",
    {"storage": "25Gi", "labels": {}, "annotations": claim()["metadata"]["annotations"], "cluster_id": CLUSTER},
)
BTP = Vendor(
    query(None, {"id": ENVIRONMENT_ID, "subaccount_guid": SUBACCOUNT}, kind=KYMA),
    "/provisioning/v1/environments",
    environments(),
    (200, {"environmentInstances": []}),
    (404, {"error": {"code": 30004, "message": "Subaccount not found"}}),
    {"error": "insufficient_scope", "error_description": "Insufficient scope for this resource"},
    "subaccount.environment.read",
    "OK",
    {"plan_name": "azure", "parameters": {"name": "demo", "auto_scaler_max": 6}},
)
VENDORS = {"azure": AZURE, "gcp": GCP, "cce": CCE, "btp": BTP}
