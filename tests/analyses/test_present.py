"""The present outranks the past: each fault while it lasts, just after its fix, and after a restart."""

import json

import pytest

from tests.support import REFUSAL, at, condition, loud, managed, report, run
from tfcheck.model.values import instant

DENIED = "operation error SQS: GetQueueAttributes, StatusCode: 403, AccessDenied: not authorized"
SDK_REFUSAL = (
    "async update failed: refuse to update the external resource because the following update requires replacing it: "
    'cannot change the value of the argument "zone" from "a" to "b"'
)
FW_ERROR = "async update failed: resource update call returned error diags: the moon is wrong"
READ, WRITE, UPDATED = "CannotObserveExternalResource", "CannotUpdateExternalResource", "UpdatedExternalResource"
CREATED = "CreatedExternalResource"
WELL = ("healthy", "in-progress")


def disk(wanted=None, observed=None, *conditions, generation=2, edit=None, **extra):
    """`edit` is the time, the manager and the field of the last edit."""
    metadata = {"generation": generation}
    if edit:
        owned = {"f:spec": {"f:forProvider": {f"f:{edit[2]}": {}}}}
        metadata["managedFields"] = [{"time": edit[0], "manager": edit[1], "fieldsV1": owned}]
    wanted, observed = wanted or {"size": 1}, {"id": "demo", **(observed or wanted or {"size": 1})}
    return managed("Disk.core.acme.io", wanted, observed, conditions=conditions, metadata=metadata, **extra)


def creating(began):
    resource = disk()
    resource["metadata"]["annotations"]["crossplane.io/external-create-pending"] = began
    return resource


def synced(time, generation=None, error=None):
    stated = condition("Synced", not error, "ReconcileError" if error else "ReconcileSuccess", message=error)
    return stated | {"lastTransitionTime": time} | ({"observedGeneration": generation} if generation else {})


def event(reason, count, first, last, message="done"):
    return {
        "kind": "Event",
        "involvedObject": {"kind": "Disk", "name": "demo"},
        "reason": reason,
        "message": message,
        "type": "Warning" if reason.startswith("Cannot") else "Normal",
        "count": count,
        "firstTimestamp": first,
        "lastTimestamp": last,
    }


def pod(restarts, reason, time):
    ended = {"terminated": {"reason": reason, "finishedAt": time}}
    status = {"name": "package-runtime", "restartCount": restarts, "state": {"running": {}}, "lastState": ended}
    labels = {"pkg.crossplane.io/revision": "provider-acme-0a1b2c3d", "pkg.crossplane.io/provider": "provider-acme"}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": "provider-acme-0a1b2c3d-x", "namespace": "crossplane-system", "labels": labels},
        "status": {"phase": "Running", "containerStatuses": [status]},
    }


def log(*lines):
    fields = {"controller": "managed/core.acme.io/v1beta1, kind=disk", "request": {"name": "demo"}}
    return "".join(
        f"{time}\tDEBUG\tprovider-acme\t{message}\t{json.dumps(fields | ({'error': error} if error else {}))}\n"
        for time, message, error in lines
    )


def failing(time, error=DENIED):
    return time, "Cannot observe external resource", error


def quiet(time):
    return time, "External resource is up to date", None


def checked(folder, objects, captured=None, workdir=None, lines=None, table=None):
    folder.objects(*objects)
    if captured:
        folder.write("saved/bundle.json", {"tfcheck_bundle": 1, "captured_at": instant(captured)})
    if workdir:
        folder.workdir("acme_disk", *workdir)
    if lines:
        folder.write("provider.log", log(*lines))
    if table:
        folder.write("events.txt", f"LAST SEEN  TYPE  REASON  OBJECT  MESSAGE\n{table}\n")
    return folder.check()


PATCH = (at(30), "kubectl-patch", "ttl")
LOOP = event(UPDATED, 28, at(2), at(29, 50))
TTL, SECONDS = {"ttl": "one hour"}, {"ttl": "3600"}
OPERATION_SUCCEEDED = condition("LastAsyncOperation", True, "Success", 31)
OPERATION_FAILED = condition("LastAsyncOperation", False, "AsyncUpdateFailure", 20, message=FW_ERROR)
UPDATE_SENT = "Successfully requested update of external resource"
RETRIES = [
    line
    for minute in range(24, 30)
    for line in ((at(minute), UPDATE_SENT, None), (at(minute, 1), "Async update ended.", FW_ERROR))
]

OVER = {
    "credentials mended, events": {
        "objects": [disk(None, None, synced(at(31))), event(READ, 34, at(2), at(30), DENIED)]
    },
    "credentials mended, table": {
        "objects": [disk(None, None, synced(at(31)))],
        "table": f"50s (x34 over 28m)  Warning  {READ}  disk/demo  {DENIED}",
    },
    "credentials mended, log": {
        "objects": [disk(None, None, synced(at(31)))],
        "lines": [*(failing(at(minute)) for minute in range(20, 31)), quiet(at(31))],
    },
    "sdk refusal reverted": {
        "objects": [
            disk({"zone": "a"}, None, synced(at(31), 4), OPERATION_SUCCEEDED, generation=4),
            event(WRITE, 200, at(20), at(30, 58), SDK_REFUSAL),
        ]
    },
    "sdk refusal reverted, no operation since": {
        "objects": [
            disk({"zone": "a"}, None, synced(at(31), 4), generation=4),
            event(WRITE, 200, at(20), at(30, 58), SDK_REFUSAL),
        ]
    },
    "cli refusal reverted, retried without backoff": {
        "objects": [
            disk({"zone": "a"}, None, synced(at(31)), generation=4),
            event(READ, 300, at(2), at(30, 58), REFUSAL.removeprefix("observe failed: ")),
        ],
        "workdir": ({"zone": "a"}, {"zone": "a"}),
    },
    "cli refusal reverted, not yet reconciled": {
        "objects": [
            disk({"zone": "a"}, None, synced(at(20), 3, REFUSAL), generation=4, edit=(at(30), "kubectl-patch", "zone")),
            event(READ, 14, at(20), at(29, 40), REFUSAL.removeprefix("observe failed: ")),
        ],
        "captured": at(30, 2),
    },
    "cli refusal reverted, workdir not yet rewritten": {
        "objects": [
            disk({"zone": "a"}, None, synced(at(20), 3, REFUSAL), generation=4, edit=(at(30), "kubectl-patch", "zone"))
        ],
        "workdir": ({"zone": "b"}, {"zone": "a"}),
        "captured": at(30, 2),
    },
    "bad value edited, no generation in Synced": {
        "objects": [
            disk(None, None, synced(at(20), error=f"update failed: {FW_ERROR}"), generation=4, edit=PATCH),
        ],
        "captured": at(30, 2),
    },
    "fw update mended": {
        "objects": [
            disk(None, None, synced(at(31), 3), OPERATION_SUCCEEDED, generation=3),
            event(WRITE, 400, at(2), at(30, 57), FW_ERROR),
        ]
    },
    "bad value edited, the next operation still running": {
        "objects": [disk(None, None, synced(at(30, 1), 4), OPERATION_FAILED, generation=4, edit=PATCH)],
        "captured": at(30, 2),
    },
    "retries ended by a removal, log": {
        "objects": [disk(None, None, synced(at(30, 5), 3), generation=3, edit=(at(1), "helm", "size"))],
        "lines": [*RETRIES, (at(30, 5), UPDATE_SENT, None)],
        "captured": at(30, 8),
    },
    "retries ended by a removal, events": {
        "objects": [
            disk(None, None, synced(at(31), 3), OPERATION_SUCCEEDED, generation=3, edit=(at(1), "helm", "size")),
            event(UPDATED, 12, at(20), at(31)),
        ],
        "captured": at(31, 5),
    },
    "an edit of unknown effect, accepted and not yet applied": {
        "objects": [disk({"ttl": "2"}, {"ttl": "1"}, synced(at(30, 1), 3), generation=3, edit=PATCH)],
        "workdir": ({"ttl": "2"}, {"ttl": "1"}),
        "captured": at(30, 3),
    },
    "a create that has just begun": {"objects": [creating(at(30))], "captured": at(30, 2)},
    "sdk loop fixed": {
        "objects": [disk(SECONDS, None, synced(at(30, 1), 3), generation=3, edit=PATCH), LOOP],
        "captured": at(30, 3),
    },
    "cli loop fixed, workdir not yet rewritten": {
        "objects": [disk(SECONDS, None, synced(at(1), 2), generation=3, edit=PATCH), LOOP],
        "workdir": (TTL, SECONDS),
        "captured": at(30, 1),
    },
    "cli loop fixed, no managedFields": {
        "objects": [disk(SECONDS, None, synced(at(30), 3), generation=3), LOOP],
        "workdir": (SECONDS, SECONDS),
    },
    "one edit, its update just sent": {
        "objects": [
            disk({"ttl": "2"}, {"ttl": "1"}, synced(at(30, 1), 3), generation=3, edit=PATCH),
            event(UPDATED, 1, at(30, 1), at(30, 1)),
        ],
        "captured": at(30, 3),
    },
    "read canceled by a restart": {
        "objects": [disk(), event(READ, 2, at(30), at(30, 1), "failed to observe the resource: context canceled")]
    },
    "one failed read, captured from the cluster": {
        "objects": [disk(), event(READ, 1, at(30), at(30), "connection reset by peer")],
        "captured": at(30, 2),
    },
    "the container restarted once": {
        "objects": [disk(), pod(1, "Error", at(30, 5)), event(READ, 3, at(29, 58), at(30), "plugin exited")],
        "captured": at(31),
    },
    "the old pod's empty error is still in Synced": {
        "objects": [
            disk(None, None, synced(at(30), 2, "observe failed: cannot run refresh: refresh failed: ")),
            pod(1, "Completed", at(30, 5)),
        ],
        "captured": at(30, 10),
    },
    "a notice in a further condition": {
        "objects": [disk(None, None, condition("Maintenance", False, "NoneScheduled", message="None is scheduled."))]
    },
}

CURRENT = {
    "credentials still wrong after an edit": (
        "credentials-error",
        {
            "objects": [disk(None, None, synced(at(2), 2, f"observe failed: {DENIED}"), generation=3, edit=PATCH)],
            "captured": at(30, 2),
        },
    ),
    "an edit that did not help": (
        "reconcile-error",
        {
            "objects": [
                disk(None, None, synced(at(20), error=f"update failed: {FW_ERROR}"), generation=4, edit=PATCH),
                event(WRITE, 14, at(20), at(30, 1), FW_ERROR),
            ],
            "captured": at(30, 5),
        },
    ),
    "a read that fails every few polls": (
        "reconcile-error",
        {"objects": [disk(None, None, synced(at(58, 1))), event(READ, 12, at(2), at(58), "the moon is wrong")]},
    ),
    "a read that fails every few polls, log": (
        "reconcile-error",
        {
            "objects": [disk(None, None, synced(at(50, 1)))],
            "lines": [e for m in range(10, 60, 10) for e in (failing(at(m), "the moon is wrong"), quiet(at(m, 1)))],
        },
    ),
    "a loop in the values, sdk": (
        "update-loop",
        {"objects": [disk(TTL, SECONDS, synced(at(1), 1), generation=1), event(UPDATED, 2, at(2), at(12))]},
    ),
    "a loop that an edit did not cure": (
        "update-loop",
        {"objects": [disk(TTL, SECONDS, synced(at(30), 3), generation=3, edit=PATCH), LOOP], "captured": at(30, 3)},
    ),
    "a loop that began after a failed operation": (
        "update-loop",
        {"objects": [disk(None, None, OPERATION_SUCCEEDED), event(UPDATED, 12, at(20), at(40))], "captured": at(40, 5)},
    ),
    "a loop that goes on in a new pod": (
        "update-loop",
        {"objects": [disk(TTL, SECONDS), LOOP, event(UPDATED, 1, at(31), at(31)), pod(1, "Error", at(30))]},
    ),
    "a create with no result for minutes": (
        "creation-result-unknown",
        {"objects": [creating(at(20))], "captured": at(30)},
    ),
    "a crash loop": ("provider-unhealthy", {"objects": [disk(), pod(7, "Error", at(30))], "captured": at(31)}),
    "deleted in the cloud and made again": (
        "external-resource-missing",
        {"objects": [disk(None, {"id": "dsk-2"}, external_name="dsk-2"), event(CREATED, 2, at(0), at(30))]},
    ),
    "a second create by a new pod": (
        "duplicate-created",
        {
            "objects": [
                disk(None, {"id": "dsk-2"}, external_name="dsk-2"),
                event(CREATED, 1, at(0), at(0)),
                event(CREATED, 1, at(1), at(1)),
            ]
        },
    ),
}


@pytest.mark.parametrize("name", OVER)
def test_what_is_over_is_ok_or_in_progress(folder, name):
    result = checked(folder, **OVER[name])
    assert (loud(result), result["verdict"] in WELL) == ([], True), result["verdict_reason"]


@pytest.mark.parametrize(
    ("error", "captured", "codes"),
    [(None, at(30, 1), []), (FW_ERROR, at(30, 1), ["reconcile-error"]), (None, at(31), ["reconcile-error"])],
    ids=["the next succeeded", "the next failed", "long ago"],
)
def test_the_error_of_the_operation_before_an_edit_is_repeated_once(folder, error, captured, codes):
    resource = disk(None, None, synced(at(30), 3, f"update failed: {FW_ERROR}"), generation=3, edit=PATCH)
    assert loud(checked(folder, [resource], captured, lines=[(at(30), "Async update ended.", error)])) == codes


@pytest.mark.parametrize("name", CURRENT)
def test_what_goes_on_is_reported(folder, name):
    code, evidence = CURRENT[name]
    assert loud(checked(folder, **evidence)) == [code]


@pytest.mark.parametrize(("client", "codes"), [("cli", []), ("in-process", ["duplicate-created"])])
def test_a_repeated_create_of_the_cli_client_may_be_a_retry(folder, client, codes):
    """That client records a failed create in no event, so only a second id shows a duplicate."""
    conditions = [condition("AsyncOperation", True, "Finished")] if client == "cli" else []
    resource = disk(None, {"id": "vol-1"}, *conditions, external_name="vol-1")
    assert loud(checked(folder, [resource, event(CREATED, 3, at(0), at(1))])) == codes


def test_history_is_in_the_timeline_oldest_first(folder):
    objects = [disk(None, None, synced(at(31)), edit=PATCH), event(READ, 9, at(20), at(25), "the moon is wrong")]
    timeline = checked(folder, [*objects, pod(1, "Error", at(28))])["timeline"]
    assert [(each["time"], each["summary"]) for each in timeline] == [
        (at(0), "created"),
        (at(0), "the external resource's create was accepted"),
        (at(25), "failed: the moon is wrong"),
        (at(28), "the provider pod restarted"),
        (at(30), "edited by kubectl-patch"),
        (at(31), "recovered: Synced is True"),
    ]


def test_a_long_timeline_keeps_its_first_and_latest_entries(folder):
    events = [event(READ, 1, at(minute), at(minute), f"error {minute}" + " word" * 99) for minute in range(1, 50)]
    timeline = checked(folder, [disk(None, None, synced(at(59))), *events])["timeline"]
    assert (len(timeline), timeline[0]["summary"], timeline[-1]["time"]) == (20, "created", at(59))
    assert max(len(each["summary"]) for each in timeline) <= 100


@pytest.mark.parametrize(
    ("today", "is_suppressed"),
    [
        ("observe failed: the moon is wrong after 17 tries, RequestID: ffab-cdef", True),
        ("observe failed: the account is closed", False),
    ],
)
def test_a_baseline_suppresses_only_the_same_error(folder, tmp_path, today, is_suppressed):
    folder.objects(disk(error="observe failed: the moon is wrong after 3 tries, RequestID: 12ab-77aa"))
    (baseline := tmp_path / "baseline.json").write_text(json.dumps(report(folder.path)))
    folder.objects(disk(error=today))
    assert run("check", folder.path, "--baseline", baseline).exit_code == (0 if is_suppressed else 1)
    assert len(report(folder.path, "--baseline", baseline)["fixed"]) == (0 if is_suppressed else 1)
