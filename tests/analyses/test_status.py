"""The spec against the status, where the provider's own diff logic is out of sight."""

import pytest

from tests.support import condition, loud, managed
from tfcheck.knowledge.conventions import conventional_equivalence


@pytest.mark.parametrize(
    ("name", "wanted", "same", "other"),
    [
        ("port_range", "80", "80-80", "80-81"),
        ("start_time", "1:00", "01:00", "11:00"),
        ("ip_cidr_range", "/24", "10.1.2.0/24", "10.1.2.0/22"),
        ("kms_key_name", "cryptoKeys/a", "cryptoKeys/a/cryptoKeyVersions/1", "cryptoKeys/b/cryptoKeyVersions/1"),
    ],
)
def test_a_value_that_the_cloud_completes_is_the_same_value(name, wanted, same, other):
    assert conventional_equivalence(name, wanted, same, True)
    assert not conventional_equivalence(name, wanted, other, True)


@pytest.mark.parametrize(
    ("generation", "reconciled", "by_upjet", "codes"),
    [
        (1, None, True, []),
        (5, 5, True, []),
        (5, None, True, ["update-not-applied"]),
        (5, 4, True, ["immutable-field-changed", "prevent-destroy-conflict"]),
        (5, 5, False, ["update-not-applied"]),
    ],
)
def test_a_replacement_that_upjet_has_not_refused_is_a_respelling(folder, generation, reconciled, by_upjet, codes):
    synced = condition("Synced", True, "ReconcileSuccess") | {"observedGeneration": reconciled}
    network = managed(
        "VPC.ec2.aws.upbound.io",
        {"cidrBlock": "one"},
        {"id": "demo", "cidrBlock": "two"},
        metadata={"generation": generation},
        spec={"initProvider": {}} if by_upjet else {},
        conditions=[synced],
    )
    assert loud(folder.objects(network).check()) == codes
