"""What upjet does with a managed resource and its workdir, on real Terraform. It shares no code with tfcheck."""

import json
import re
import subprocess
from pathlib import Path

from tools.cluster_lab import manifests
from tools.programs import PROVIDERS

API_VERSION = "ec2.aws.upbound.io/v1beta1"
REGION = "eu-west-1"
EXTERNAL_NAME = "crossplane.io/external-name"
KINDS = {
    "EBSVolume": ("aws_ebs_volume", {"availabilityZone": "string", "size": "number"}),
    "VPC": ("aws_vpc", {"cidrBlock": "string"}),
    "KeyPair": ("aws_key_pair", {"publicKey": "string"}),
}
SETTINGS = {
    "terraform": {"required_providers": {"aws": {"source": "hashicorp/aws", "version": PROVIDERS["aws"]}}},
    "provider": {
        "aws": {
            "access_key": "fake-access-key",
            "secret_key": "fake-secret-key",
            "region": REGION,
            "skip_credentials_validation": True,
            "skip_metadata_api_check": "true",
        }
    },
}


def crd(kind):
    """With typed fields, so that the server prunes what a patch puts in the wrong place."""
    fields = {name: {"type": each} for name, each in KINDS[kind][1].items()}
    spec = {
        "forProvider": {"type": "object", "properties": {**fields, "region": {"type": "string"}}},
        "initProvider": {"type": "object", "properties": fields},
    }
    status = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    schema = {"type": "object", "properties": {"spec": {"type": "object", "properties": spec}, "status": status}}
    return manifests.crd(kind, API_VERSION, schema=schema)


def snake(fields):
    return {re.sub("[A-Z]", lambda it: f"_{it[0].lower()}", name): value for name, value in fields.items()}


def camel(fields):
    return {re.sub("_(.)", lambda it: it[1].upper(), name): value for name, value in fields.items()}


class Resource:
    """An object in the API server, and its workdir where a provider pod has it."""

    def __init__(self, cluster, kind, name, wanted, external_name=None, timeouts=None):
        self.cluster, self.name, self.type, self.timeouts = cluster, name, KINDS[kind][0], timeouts
        self.address = f"{self.type}.{name}"
        metadata = {"name": name, "annotations": {EXTERNAL_NAME: external_name} if external_name else {}}
        spec = {"forProvider": {"region": REGION, **wanted}, "initProvider": {}}
        self._created = cluster.create({"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec})
        self.uid = self._created["metadata"]["uid"]
        self.folder = Path("/tmp", self.uid)
        self.folder.mkdir()
        self.state_file = self.folder / "terraform.tfstate"

    @property
    def manifest(self):
        return self.cluster.get(self._created)

    @property
    def external_name(self):
        return self.manifest["metadata"].get("annotations", {}).get(EXTERNAL_NAME)

    @property
    def entries(self):
        return json.loads(self.state_file.read_text())["resources"] if self.state_file.exists() else []

    @property
    def instance(self):
        return self.entries[0]["instances"][0]

    def patch(self, changes, subresource=""):
        self.cluster.patch(self._created, changes, subresource)

    def parameters(self):
        """forProvider over initProvider, and the names that only initProvider has."""
        spec = self.manifest["spec"]
        enforced, initial = snake(spec["forProvider"]), snake(spec.get("initProvider", {}))
        del enforced["region"]
        named = {"key_name": self.external_name} if self.type == "aws_key_pair" else {}
        return initial | enforced | named, sorted(initial.keys() - enforced.keys())

    def write_config(self):
        body, ignored = self.parameters()
        body["lifecycle"] = {"prevent_destroy": True} | ({"ignore_changes": ignored} if ignored else {})
        body |= {"timeouts": self.timeouts} if self.timeouts else {}
        resource = {"resource": {self.type: {self.name: body}}}
        (self.folder / "main.tf.json").write_text(json.dumps(SETTINGS | resource))
        return resource

    def store(self, entries, lineage=None):
        old = json.loads(self.state_file.read_text()) if self.state_file.exists() else {"serial": 1}
        lineage = lineage or old.get("lineage", self.uid)
        self.state_file.write_text(state_text(entries, lineage, old["serial"] + 1))

    def ensure_state(self):
        """A lost state is made up from the spec, overlaid with the status."""
        if self.state_file.exists():
            return
        observed = snake(self.manifest["status"]["atProvider"])
        attributes = self.parameters()[0] | observed | {"id": self.external_name}
        instance = {"schema_version": int(self.type != "aws_ebs_volume"), "attributes": attributes}
        provider = 'provider["registry.terraform.io/hashicorp/aws"]'
        entry = {"mode": "managed", "type": self.type, "name": self.name, "provider": provider}
        self.store([entry | {"instances": [instance]}])

    def record(self, errors):
        attributes = {name: value for name, value in self.instance["attributes"].items() if value is not None}
        attributes.pop("timeouts", None)
        synced = {"type": "Synced", "status": "True", "reason": "ReconcileSuccess"}
        if errors:
            message = "observe failed: cannot run plan: plan failed: " + "\n".join(errors)
            synced |= {"status": "False", "reason": "ReconcileError", "message": message}
        conditions = [{"type": "Ready", "status": "True", "reason": "Available"}, synced]
        self.patch({"metadata": {"annotations": {EXTERNAL_NAME: attributes["id"]}}})
        self.patch({"status": {"atProvider": camel(attributes), "conditions": conditions}}, "/status")


def state_text(entries, lineage, serial):
    header = {"version": 4, "terraform_version": "1.5.7", "serial": serial, "lineage": lineage, "outputs": {}}
    return json.dumps(header | {"resources": entries})


class Provider:
    """Runs each command once for all resources, since starting the plugin takes nearly all the time."""

    def __init__(self, folder, environment):
        self.folder, self.environment = folder, environment
        (folder / "main.tf.json").write_text(json.dumps(SETTINGS))
        self.terraform("init")

    def terraform(self, *arguments, check=True):
        result = subprocess.run(
            ["terraform", *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        assert result.returncode == 0 or not check, result.stdout + result.stderr
        return result.stdout

    def create(self, resources):
        return self._apply(resources, check=False)

    def adopt(self, resources):
        """One `terraform import`, as under an observe-only policy, serves resources that name the same object."""
        first = resources[0]
        self._gather([first])
        (self.folder / "terraform.tfstate").unlink()
        self.terraform("import", "-input=false", first.address, first.external_name)
        state = json.loads((self.folder / "terraform.tfstate").read_text())
        for resource in resources:
            resource.write_config()
            resource.store([state["resources"][0] | {"name": resource.name}], state["lineage"])

    def observe(self, resources):
        """Refresh, plan and write the status. Returns, by name, each error and each planned action."""
        for resource in resources:
            resource.ensure_state()
        self._apply(resources, "-refresh-only")
        lines = _lines(self.terraform("plan", "-refresh=false", "-input=false", "-json", check=False))
        errors = _errors(lines, resources)
        for resource in resources:
            resource.record(errors[resource.name])
        for line in lines:
            if line["type"] == "planned_change":
                errors[line["change"]["resource"]["resource_name"]].append(line["change"]["action"])
        return errors

    def _apply(self, resources, *flags, check=True):
        self._gather(resources)
        lines = _lines(self.terraform("apply", *flags, "-auto-approve", "-input=false", "-json", check=check))
        entries = json.loads((self.folder / "terraform.tfstate").read_text())["resources"]
        for resource in resources:
            resource.store([entry for entry in entries if entry["name"] == resource.name])
        return _errors(lines, resources)

    def _gather(self, resources):
        for old in self.folder.glob("of-*.tf.json"):
            old.unlink()
        for resource in resources:
            (self.folder / f"of-{resource.name}.tf.json").write_text(json.dumps(resource.write_config()))
            for name in (".terraform", ".terraform.lock.hcl"):
                if not (resource.folder / name).exists():
                    subprocess.run(["cp", "-RP", self.folder / name, resource.folder], check=True)
        entries = [entry for resource in resources for entry in resource.entries]
        (self.folder / "terraform.tfstate").write_text(state_text(entries, "batch", 1))


def _lines(output):
    return [json.loads(line) for line in output.splitlines()]


def _errors(lines, resources):
    found = {resource.name: [] for resource in resources}
    for diagnostic in (line["diagnostic"] for line in lines if line["@level"] == "error"):
        assert "range" in diagnostic, diagnostic
        name = diagnostic["range"]["filename"].removeprefix("of-").removesuffix(".tf.json")
        found[name].append(f"{diagnostic['summary']}: {diagnostic['detail']}")
    return found
