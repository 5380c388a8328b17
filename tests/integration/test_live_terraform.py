"""What real Terraform made, and nobody touched, must look untouched to --live."""

import json
import re
import subprocess
import uuid
import zipfile

import pytest

from tests.live.aws_terraform import NOT_IN_MOTO, RESOURCES, SUPPORTING
from tests.support import config_document, report
from tfcheck.sources.cloud.aws.recipes import recipes
from tools.lab import terraform_environment
from tools.moto_server import moto_server
from tools.programs import PROVIDERS, program

PROVIDER = {
    "region": "us-east-1",
    "access_key": "fake-access-key",
    "secret_key": "fake-secret-key",
    "skip_credentials_validation": True,
    "skip_metadata_api_check": True,
    "s3_use_path_style": True,
}


@pytest.fixture(scope="module")
def url():
    with moto_server() as url:
        yield url


@pytest.fixture(scope="module")
def state(url, tmp_path_factory):
    home = tmp_path_factory.mktemp("terraform")
    resources = {kind: {"demo": arguments} for kind, arguments in RESOURCES.items()}
    resources |= {kind: resources.get(kind, {}) | others for kind, others in SUPPORTING.items()}
    (home / "main.tf.json").write_text(json.dumps({"provider": {"aws": PROVIDER}, "resource": resources}))
    with zipfile.ZipFile(home / "app.zip", "w") as archive:
        archive.writestr("app.py", "")
    environment = terraform_environment(home, ["aws"], url)
    # upjet refreshes before it plans, and so does this.
    for step in ("init", "apply -auto-approve -parallelism=50", "apply -auto-approve -refresh-only"):
        command = [program("terraform"), *step.split(), "-input=false", "-no-color"]
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, done.stderr
    return json.loads((home / "terraform.tfstate").read_text())


def test_every_reader_is_covered():
    assert {kind for kind in recipes() if kind.startswith("aws_")} == RESOURCES.keys() | NOT_IN_MOTO


@pytest.mark.parametrize("kind", RESOURCES)
def test_an_untouched_resource_raises_nothing(kind, state, url, folder):
    made = {(each["type"], each["name"]): each for each in state["resources"]}
    resolved = re.sub(
        r"\$\{(\w+)\.(\w+)\.(\w+)\}",
        lambda reference: made[reference[1], reference[2]]["instances"][0]["attributes"][reference[3]],
        json.dumps(RESOURCES[kind]),
    )
    workdir = uuid.uuid4()
    config = config_document(kind, json.loads(resolved), version=PROVIDERS["aws"], provider=PROVIDER)
    folder.write(f"{workdir}/main.tf.json", config)
    folder.write(f"{workdir}/terraform.tfstate", state | {"resources": [made[kind, "demo"]]})

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", url)
        result = report(folder.path, "--live", "--workdir-credentials")

    (resource,) = result["resources"]
    assert result["problems"] == []
    assert not resource["findings"], json.dumps(resource["findings"], indent=1)
    unchecked = [each["reason"] for each in resource["not_checked"] if "cloud" in each.values()]
    assert all(reason.startswith("not read: ") for reason in unchecked), unchecked
