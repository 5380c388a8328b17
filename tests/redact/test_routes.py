"""Each way by which a value can come in, with a secret that nothing but its place gives away."""

import base64
import json

import pytest

from tests.redact.support import MARKER, everything_written
from tests.support import REFUSAL, UID, at, config_document, managed, run
from tfcheck.knowledge.placeholders import is_placeholder
from tfcheck.model.kube import LAST_APPLIED, PROVIDER_META
from tfcheck.redact.redactor import Redactor
from tfcheck.redact.registry import SecretRegistry

KIND = "Thing.x.acme.io"
SPEC = {"tier": "gold", "blobSecretRef": {"name": "inputs", "namespace": "apps", "key": "k"}}
ABOUT = {"uid": UID, "name": "demo", "gvk": "x.acme.io/v1beta1, Kind=Thing"}
DESCRIBED = f"""Name:         demo
Namespace:
Labels:       <none>
Annotations:  crossplane.io/external-name: demo
API Version:  x.acme.io/v1beta1
Kind:         Thing
Metadata:
  UID:  {UID}
Spec:
  For Provider:
    Admin Password:  {MARKER}a
    Args:
      --password
      {MARKER}b
    Blob Secret Ref:
      Key:   k
      Name:  inputs
    Env:
      Name:   X
      Value:  {MARKER}c
Status:
  At Provider:
    Blob:  {MARKER}d
  Conditions:
    Message:  create failed: invalid value "{MARKER}e" for blob
    Reason:   ReconcileError
    Status:   False
    Type:     Synced
Events:
  Type     Reason                        Age  From     Message
  ----     ------                        ---- ----     -------
  Warning  CannotCreateExternalResource  5s   managed  rejected {{Token:{MARKER}f}}
"""


def log(*entries):
    lines = [(message, {**ABOUT, **fields}) for _ in range(4) for message, fields in entries]
    return "".join(
        f"{at(n)}\tDEBUG\tprovider\t{message}\t{json.dumps(more)}\n" for n, (message, more) in enumerate(lines)
    )


def logged_diff(key):
    change = f'Old:"{MARKER}a", New:"{MARKER}b", NewComputed:false, RequiresNew:false, Sensitive:false'
    diff = f'*terraform.InstanceDiff{{Attributes:map[string]*terraform.ResourceAttrDiff{{"{key}":*terraform.ResourceAttrDiff{{{change}}}}}}}'  # noqa: E501
    return log(("Diff detected", {"instanceDiff": diff}), ("Successfully requested update of external resource", {}))


def logged_error(error):
    return log(("Cannot observe external resource", {"error": error}))


def event(message):
    target = {"apiVersion": "x.acme.io/v1beta1", "kind": "Thing", "name": "demo", "uid": UID}
    about = {"type": "Warning", "reason": "CannotUpdateExternalResource", "lastTimestamp": at(40), "message": message}
    return {"apiVersion": "v1", "kind": "Event", "metadata": {"name": "e"}, "involvedObject": target, **about}


QUOTED_CONFIG = json.dumps(config_document("acme_thing", {"blob": MARKER}, provider={"k": MARKER}), separators=",:")
CHANGE = f'requires replacing it: cannot change the value of the argument "blob" from "{MARKER}a" to "{MARKER}b"'
FILES = {
    "logged-diff": ("provider.log", logged_diff("blob")),
    "logged-member": ("provider.log", logged_diff("login.1234567.phrase")),
    "logged-map-key": ("provider.log", logged_diff("settings.some.key")),
    "logged-refusal": ("provider.log", logged_error(CHANGE)),
    "logged-config": ("provider.log", logged_error(f"plan failed: Bad: on main.tf.json line 1: {QUOTED_CONFIG}")),
    "logged-config-cut": ("provider.log", logged_error(f"plan failed: Bad: {QUOTED_CONFIG[:-70]}")),
    "event": ("events.json", event(CHANGE)),
    "event-cut": ("events.json", event(CHANGE[:-2])),
    "describe": ("describe.txt", DESCRIBED),
    "stray-hcl": (f"{UID}/extra.tf", f'resource "acme_other" "x" {{\n  blob = "{MARKER}"\n}}\n'),
    "override": (f"{UID}/a_override.tf.json", {"resource": {"acme_thing": {"demo": {"blob": MARKER}}}}),
    "hcl-override": (f"{UID}/override.tf", f'resource "acme_thing" "demo" {{\n  blob = "{MARKER}"\n}}\n'),
    "variables": (f"{UID}/terraform.tfvars", f'blob = "{MARKER}"\n'),
    "config-map": (
        "cm.json",
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}, "data": {"k": MARKER}},
    ),
}


@pytest.mark.parametrize("with_resource", [True, False], ids=["with-resource", "alone"])
@pytest.mark.parametrize("route", FILES)
def test_no_file_brings_a_secret_through(route, with_resource, folder):
    folder.workdir("acme_thing", {"tier": "gold"}, {"tier": "gold"}).write(*FILES[route])
    if with_resource:
        folder.objects(managed(KIND, SPEC, {"id": "demo"}, error=REFUSAL))
    assert MARKER not in everything_written(folder.path)


@pytest.mark.parametrize(
    "annotations",
    [
        {LAST_APPLIED: json.dumps({"spec": {"forProvider": {"blob": MARKER}}})},
        {LAST_APPLIED: json.dumps({"metadata": {"annotations": {"a": MARKER}}, "status": {"a": MARKER}})},
        {LAST_APPLIED: json.dumps({"spec": {"forProvider": {"blob": MARKER}}})[:-2]},
        {PROVIDER_META: json.dumps({"schema_version": "1", "session": MARKER})},
        {"kapp.k14s.io/original": json.dumps({"spec": {"forProvider": {"clientSecret": MARKER}}})},
        {"example.com/api-token": MARKER},
    ],
)
def test_no_annotation_brings_a_secret_through(annotations, folder):
    folder.objects(managed(KIND, SPEC, {"id": "demo"}, annotations=annotations))
    assert MARKER not in everything_written(folder.path)


def test_a_condition_with_fields_of_its_own_is_redacted_too(folder):
    odd = {"type": "Checked", "status": "True", "details": f"password={MARKER}"}
    folder.objects(managed(KIND, {}, {"id": "demo"}, conditions=[odd], spec={"conditions": [{"token": MARKER}]}))
    assert MARKER not in everything_written(folder.path)


def test_what_a_secret_object_holds_is_hidden_in_errors(folder):
    data = {"k": base64.b64encode(json.dumps({"any": MARKER}).encode()).decode()}
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "inputs", "namespace": "apps"}, "data": data}
    folder.objects(managed(KIND, SPEC, {"id": "demo"}, error=f"create failed: no such {MARKER}"), secret)
    assert MARKER not in everything_written(folder.path, "--show-values")


def test_a_provider_configs_external_id_is_hidden(folder):
    chain = [{"roleARN": "arn:aws:iam::1:role/deploy", "externalID": MARKER}]
    config = {"apiVersion": "aws.upbound.io/v1beta1", "kind": "ProviderConfig", "metadata": {"name": "default"}}
    queue = managed("Queue.sqs.aws.upbound.io", {}, {"id": "demo"}, spec={"providerConfigRef": {"name": "default"}})
    written = everything_written(folder.objects(queue, {**config, "spec": {"assumeRoleChain": chain}}).path)
    assert ("role/deploy" in written, MARKER in written) == (True, False)


@pytest.mark.parametrize("name", ["password", "blob"])
def test_a_secret_that_a_message_cuts_short_is_hidden(name, folder):
    folder.workdir("acme_thing", {name: MARKER + "andMore5"}, {})
    folder.objects(managed(KIND, {}, {"id": "demo"}, error=f"create failed: no such {MARKER}..."))
    assert MARKER not in everything_written(folder.path)


def test_a_preview_shows_no_secret_that_is_moved_into_a_reference(folder, tmp_path):
    folder.workdir("acme_thing", {"blob": MARKER}, {"blob": MARKER})
    folder.objects(managed(KIND, {"blob": MARKER, "tier": "iron"}, {"id": "demo", "tier": "iron"}))
    edit = tmp_path / "edit.json"
    edit.write_text(json.dumps(managed(KIND, {**SPEC, "blob": None, "url": f"pg://a:{MARKER}b@db"})))
    result = run("preview", folder.path, "--with", edit)
    assert ("gold" in result.stdout, MARKER in result.output) == (True, False)


@pytest.mark.parametrize("text", [CHANGE, f"create failed: dial app:{MARKER}@tcp(db:3306)/app: refused"])
def test_a_pasted_error_shows_no_secret(text):
    for result in (run("explain", f"update failed: {text}"), run("check", "-", stdin=f"update failed: {text}")):
        assert result.exit_code == 1
        assert MARKER not in result.output


def test_an_error_before_redaction_shows_no_secret():
    result = run("check", f"https://me:{MARKER}@example.com/evidence.tgz")
    assert (result.exit_code, "example.com" in result.stderr, MARKER in result.stderr) == (2, True, False)


def test_the_answers_in_a_bundle_are_redacted_again(folder, tmp_path):
    folder.workdir("acme_thing", {}, {}).objects(managed(KIND, SPEC, {"id": "demo"}))
    run("check", folder.path, "--save", tmp_path / "first.json")
    bundle = json.loads((tmp_path / "first.json").read_text())
    attributes = {"tier": "iron", "blob": MARKER, "key": MARKER + "b"}
    bundle["cloud"] = {UID: {"source": "api", "outcome": "present", "attributes": attributes, "gaps": [MARKER]}}
    key = f"{bundle['workdirs'][0]['source']}/acme_thing.demo"
    bundle["verdicts"] = {key: {"program": "terraform", "rejection": f"expected blob to be short, got {MARKER}c"}}
    written = everything_written(folder.write("old/saved.json", bundle))
    assert ("iron" in written, "to be short" in written, MARKER in written) == (True, True, False)


def test_a_secret_nested_past_all_reason_is_hidden(folder):
    deep = "[" * 900 + json.dumps(MARKER) + "]" * 900
    folder.workdir("acme_thing", {"password": deep, "blob": deep}, {})
    folder.objects(managed(KIND, {"note": "password=" * 5000 + MARKER}, {"id": "demo"}, error=f"failed: {MARKER}"))
    assert MARKER not in everything_written(folder.path)


def test_the_credentials_of_every_provider_block_are_hunted(folder):
    tokens = [f"{MARKER}a", f"{MARKER}a", f"{MARKER}b"]
    for index, token in enumerate(tokens):
        config = config_document("acme_thing", {}, f"other-{index}", provider={"region": "north", "token": token})
        folder.write(f"other-{index}/main.tf.json", config)
    folder.objects(managed(KIND, {}, {"id": "demo"}, error=f"failed: neither {tokens[0]} nor {tokens[2]} will do"))
    written = everything_written(folder.path)
    assert ("will do" in written, MARKER in written) == (True, False)


@pytest.mark.parametrize("by_reference", [True, False], ids=["secret-ref", "state"])
def test_a_value_that_was_harmless_in_one_place_is_redacted_where_it_is_marked(by_reference):
    redactor = Redactor(SecretRegistry())
    assert redactor.members({"blob": "otter"}) == {"blob": "otter"}
    redactor.sensitive_names = () if by_reference else ("blob",)
    redacted = redactor.members({"blob": "otter", "tier": "gold"}, marked={"blob": {}} if by_reference else None)
    assert (is_placeholder(redacted["blob"]), redacted["tier"]) == (True, "gold")
