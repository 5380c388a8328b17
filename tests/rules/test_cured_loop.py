"""A loop that an edit has cured, where Synced names no generation and there is no log."""

import pytest

from tests.support import at, loud, managed

ARGUMENTS = {"f:spec": {"f:forProvider": {"f:tier": {}}}}
PROVIDERS_OWN = {**ARGUMENTS, "f:metadata": {"f:finalizers": {}}}


@pytest.mark.parametrize(
    ("wanted", "fields", "minute", "codes"),
    [
        ("gold", ARGUMENTS, 21, []),
        ("gold", ARGUMENTS, 5, ["update-loop"]),
        ("gold", PROVIDERS_OWN, 21, ["update-loop"]),
        ("Gold", ARGUMENTS, 21, ["update-loop"]),
    ],
    ids=["cured", "updated-since-the-edit", "written-by-the-provider", "still-differs"],
)
def test_only_an_edit_after_the_last_update_ends_a_loop(folder, wanted, fields, minute, codes):
    owners = [{"manager": "someone", "time": at(minute), "fieldsV1": fields}]
    disk = managed(
        "Disk.x.acme.io", {"tier": wanted}, {"id": "demo", "tier": "gold"}, metadata={"managedFields": owners}
    )
    updates = {
        "kind": "Event",
        "involvedObject": {"kind": "Disk", "name": "demo"},
        "reason": "UpdatedExternalResource",
        "type": "Normal",
        "count": 19,
        "firstTimestamp": at(2),
        "lastTimestamp": at(20),
    }
    later = managed("Disk.x.acme.io", name="later", metadata={"creationTimestamp": at(25)})
    assert loud(folder.objects(disk, updates, later).check()) == codes
