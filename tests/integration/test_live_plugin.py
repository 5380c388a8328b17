"""--provider-binary against real back ends. Terraform makes the objects, and someone else changes them."""

import base64
import json
import re
import subprocess
import uuid
from contextlib import contextmanager
from operator import itemgetter

import httpx
import pytest

from tests.live.aws_world import REGION, World
from tests.live.plugin_types import MAPS, SUPPORTING, TYPES, change_in_aws, delete_in_aws
from tests.support import config_document, finding, loud, managed, report
from tfcheck.knowledge.kinds import row_of_type
from tfcheck.model.paths import camel
from tfcheck.sources.cloud.aws.recipes import recipes
from tools.lab import terraform_environment
from tools.moto_server import moto_server
from tools.programs import PROVIDERS, program, provider_binary, provider_source
from tools.servers import SERVERS, Server

APPLY = "apply -auto-approve"


@contextmanager
def moto(folder):
    with moto_server() as url:
        keys = {"access_key": "fake-access-key", "secret_key": "fake-secret-key"}
        variables = {"AWS_ACCESS_KEY_ID": keys["access_key"], "AWS_SECRET_ACCESS_KEY": keys["secret_key"]}
        settings = keys | {"region": REGION, "skip_metadata_api_check": True}
        yield Server(settings, variables | {"AWS_ENDPOINT_URL": url})


@contextmanager
def vault_unchanged(server, folder):
    log, headers = folder / "audit.log", {"X-Vault-Token": server.settings["token"]}
    device = {"type": "file", "options": {"file_path": str(log)}}
    httpx.put(f"{server.settings['address']}/v1/sys/audit/file", headers=headers, json=device).raise_for_status()
    log.write_text("")
    yield
    assert {json.loads(line)["request"]["operation"] for line in log.read_text().splitlines()} <= {"read", "list"}


@contextmanager
def postgresql_unchanged(server, folder):
    def next_transaction():
        query = [program("psql"), "-Atc", "select pg_snapshot_xmax(pg_current_snapshot())"]
        return subprocess.run(query, env=server.environment, check=True, capture_output=True).stdout

    before = next_transaction()
    yield
    assert next_transaction() == before


@contextmanager
def kubernetes_unchanged(server, folder):
    def writes():
        headers = {"Authorization": f"Bearer {server.settings['token']}"}
        metrics = httpx.get(f"{server.settings['host']}/metrics", headers=headers, verify=False).text
        counted = re.findall(r'(?m)^apiserver_request_total\{.*resource="(\w+)".*verb="([A-Z]+)".* (\d+)$', metrics)
        its_own = ("leases", "endpoints", "endpointslices", "flowschemas", "servicecidrs", "ipaddresses", "events")
        return [each for each in counted if each[1] not in ("GET", "LIST", "WATCH") and each[0] not in its_own]

    before = writes()
    yield
    assert writes() == before != []


@contextmanager
def aws_unchanged(server, folder):
    recorder = f"{server.environment['AWS_ENDPOINT_URL']}/moto-api/recorder"
    httpx.post(f"{recorder}/start-recording")
    yield
    httpx.post(f"{recorder}/stop-recording")
    requests = [json.loads(line) for line in httpx.get(f"{recorder}/download-recording").text.splitlines()]
    assert requests
    for each in (each for each in requests if each["method"] != "GET"):
        body = base64.b64decode(each["body"]).decode("latin-1") if each["body_encoded"] else each["body"]
        named = f"{each['headers'].get('X-Amz-Target')} {each['url']} {body}"
        assert re.search(r"(\.|/|Action=)(Describe|Get|List)", named), named


UNCHANGED = {
    "aws": aws_unchanged,
    "kubernetes": kubernetes_unchanged,
    "postgresql": postgresql_unchanged,
    "vault": vault_unchanged,
}


class Maker:
    def __init__(self, provider, server, home):
        self.provider, self.server, self.home = provider, server, home
        self.environment = terraform_environment(home, [provider]) | server.environment
        self.requirement = {provider: {"source": provider_source(provider), "version": PROVIDERS[provider]}}

    def apply(self, resources, *steps):
        declared = {kind: {"other": arguments} for kind, arguments in SUPPORTING[self.provider].items()}
        for kind, arguments in resources.items():
            declared.setdefault(kind, {})["demo"] = arguments
        document = {"provider": {self.provider: self.server.settings}, "resource": declared}
        document["terraform"] = {"required_providers": self.requirement}
        (self.home / "main.tf.json").write_text(json.dumps({key: value for key, value in document.items() if value}))
        for step in steps:
            command = [program("terraform"), *step.split(), "-input=false", "-no-color"]
            done = subprocess.run(command, cwd=self.home, env=self.environment, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr

    def change(self):
        if self.provider == "aws":
            change_in_aws(World(self.environment["AWS_ENDPOINT_URL"]))
        else:
            self.apply({kind: made | change for kind, (made, change) in TYPES[self.provider].items()}, APPLY)

    def delete(self):
        if self.provider == "aws":
            delete_in_aws(World(self.environment["AWS_ENDPOINT_URL"]))
        else:
            self.apply({}, APPLY)

    def save_evidence(self, resources, workdirs, manifests):
        state = json.loads((self.home / "terraform.tfstate").read_text())
        made = {(each["type"], each["name"]): each for each in state["resources"]}
        for kind, written in resources.items():
            resolved = re.sub(
                r"\$\{(\w+)\.(\w+)\.(\w+)\}",
                lambda reference: made[reference[1], reference[2]]["instances"][0]["attributes"][reference[3]],
                json.dumps(written),
            )
            arguments, workdir = json.loads(resolved), workdirs / str(uuid.uuid4())
            config = config_document(kind, arguments, provider=self.server.settings)
            config["terraform"]["required_providers"] = self.requirement
            workdir.mkdir(parents=True)
            (workdir / "main.tf.json").write_text(json.dumps(config))
            own = {"lineage": workdir.name, "resources": [made[kind, "demo"]]}
            (workdir / "terraform.tfstate").write_text(json.dumps(state | own))
            manifests.mkdir(exist_ok=True)
            resource = as_resource(kind, arguments, made[kind, "demo"]["instances"][0]["attributes"])
            (manifests / f"{kind}.json").write_text(json.dumps(resource))


def respelled(value, name=""):
    if isinstance(value, list):
        return [respelled(item) for item in value]
    if not isinstance(value, dict) or name in MAPS:
        return value
    return {camel(key): respelled(member, key) for key, member in value.items() if member is not None}


def as_resource(terraform_type, arguments, attributes):
    provider, _, rest = terraform_type.removesuffix("_v1").partition("_")
    row = row_of_type(terraform_type)
    kind = f"{row.kind}.{row.group}" if row else f"{rest.title().replace('_', '')}.core.{provider}.example.org"
    spec = respelled(arguments) | ({"region": REGION} if provider == "aws" else {})
    external_name = attributes[row.name_argument] if row and row.name_argument else attributes["id"]
    return managed(
        kind, spec, respelled(attributes), name=terraform_type.replace("_", "-"), external_name=external_name
    )


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_there_are_thirty_types_and_none_has_a_reader():
    every = {kind for types in TYPES.values() for kind in types}
    assert len(every) >= 30 and not every & recipes().keys()


@pytest.mark.parametrize("provider", TYPES)
def test_untouched_then_changed_then_deleted(provider, tmp_path, monkeypatch):
    types, evidence = TYPES[provider], tmp_path / "evidence"
    made = {kind: arguments for kind, (arguments, _) in types.items()}
    for name in ("server", "terraform"):
        (tmp_path / name).mkdir()
    monkeypatch.setenv("MOTO_RECORDER_FILEPATH", str(tmp_path / "recording"))

    def both_ways():
        """From each workdir with its own credentials, and from each resource alone with the user's."""
        live = ("--live", "--provider-binary", provider_binary(provider))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("AWS_ENDPOINT_URL", maker.environment["AWS_ENDPOINT_URL"])
            reports = [report(evidence / "workdirs", *live, "--workdir-credentials")]
            for name, value in server.environment.items():
                patch.setenv(name, value)
            reports.append(report(evidence / "manifests", *live))
        assert [each["problems"] for each in reports] == [[], []]
        assert [{r["terraform_type"] for r in each["resources"]} for each in reports] == [types.keys()] * 2
        return [
            resource for each in reports for resource in sorted(each["resources"], key=itemgetter("terraform_type"))
        ]

    with {**SERVERS, "aws": moto}[provider](tmp_path / "server") as server:
        maker = Maker(provider, server, tmp_path / "terraform")
        maker.apply(made, "init", APPLY)
        maker.save_evidence(made, evidence / "workdirs", evidence / "manifests")
        saved = contents(evidence)
        with UNCHANGED[provider](server, tmp_path):
            untouched = both_ways()
        maker.change()
        changed = both_ways()
        maker.delete()
        deleted = both_ways()

    found = [
        (each["terraform_type"], each["findings"], loud(tampered), blamed(tampered), loud(gone))
        for each, tampered, gone in zip(untouched, changed, deleted, strict=True)
    ]
    assert found == [(kind, [], ["drift"], types[kind][1].keys(), ["external-resource-missing"]) for kind, *_ in found]
    assert {finding(each, "external-resource-missing")["confidence"] for each in deleted} == {"likely"}
    assert contents(evidence) == saved


def blamed(resource):
    return {re.match(r"\w+", path)[0] for each in resource["findings"] for path in each["attributes"]}
