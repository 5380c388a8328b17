"""Each way by which two resources can name one object."""

import pytest

from tests.support import finding, loud, managed

THING, OBJECT = "Thing.x.acme.io", "Object.kubernetes.crossplane.io"
POLICY = "BucketPolicy.s3.aws.upbound.io"


def by_external_name(name, target):
    return managed(THING, {}, {"size": 1}, name=name, external_name=target)


def by_global_id(name, target):
    return managed(THING, {}, {"id": name, "arn": f"arn:aws:x:::{target}"}, name=name)


def by_argument(name, target):
    return managed(POLICY, {"bucket": target}, {"policy": "{}"}, name=name)


def by_manifest(name, target):
    manifest = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": target, "namespace": "apps"}}
    return managed(OBJECT, {"manifest": manifest}, {"manifest": manifest}, name=name)


@pytest.mark.parametrize("claiming", [by_external_name, by_global_id, by_argument, by_manifest])
def test_only_those_that_name_one_object_are_its_owners(folder, claiming):
    folder.objects(claiming("demo", "shared"), claiming("twin", "shared"), claiming("other", "apart"))
    assert finding(folder.check(), "duplicate-owner")["summary"].endswith("/twin manages the same external resource")
    assert "duplicate-owner" not in loud(folder.check(name="other"))


def test_every_other_owner_is_named(folder):
    folder.objects(*(by_external_name(name, "shared") for name in ("demo", "second", "third")))
    summary = finding(folder.check(), "duplicate-owner")["summary"]
    assert summary == "Thing/second and Thing/third manage the same external resource"


@pytest.mark.parametrize(("count", "ending"), [(10, "and 7 more manage"), (40, "and many more manage")])
def test_the_owners_are_counted_only_if_all_were_found(folder, count, ending):
    folder.objects(*(by_external_name(name, "shared") for name in ("demo", *(f"twin-{n}" for n in range(count)))))
    assert ending in finding(folder.check(), "duplicate-owner")["summary"]
