"""What `tfcheck cluster` learns from a real API server."""

from tests.integration.cluster_world import ACME, POD, REVISION, manifest
from tests.knowledge.provider_files import a_string, an_object
from tests.support import REFUSAL, loud, managed
from tools.cluster_lab import manifests

ANYTHING = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}


def test_a_crd_tells_what_replaces_and_where_a_reference_points(world):
    arguments = {
        "label": a_string("What it is called."),
        "zone": a_string("Changing this creates a new volume."),
        "pool": a_string(),
        "poolRef": {**an_object(name=a_string()), "description": "Reference to a Thing in core to populate pool."},
    }
    schema = an_object(spec=an_object(forProvider=an_object(**arguments)), status=ANYTHING)
    world.cluster.install(manifests.crd("Volume", f"{ACME}/v1beta1", REVISION, schema=schema))
    world.pod()
    world.thing("main")
    wanted = {"label": "y", "zone": "b", "pool": "old", "poolRef": {"name": "main"}}
    observed = {"id": "demo", "label": "x", "zone": "a", "pool": "old"}
    world.cluster.create(managed(f"Volume.{ACME}", wanted, observed, error=REFUSAL))
    resource = world.only("volume/demo")
    assert resource["plan"]["replace_paths"] == ["zone"]
    assert "stale-reference" in loud(resource)


def test_the_pods_image_tells_the_version(world):
    world.pod()
    pod = world.cluster.get(manifests.pod(POD, "crossplane-system", REVISION))
    container = {**pod["spec"]["containers"][0], "image": "upbound/provider-aws-ecs:v1.21.0"}
    world.cluster.patch(pod, {"spec": {"containers": [container]}})
    world.cluster.create(manifest("ecs-update-loop"))
    provider = world.only("service.ecs/quotes-qa")["provider"]
    assert (provider["version"], provider["told_by"]) == ("5.82.2", "package")
