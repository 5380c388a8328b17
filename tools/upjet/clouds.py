"""What exists in the cloud behind a provider, seen without the provider."""

import json
import secrets
import shutil
from pathlib import Path
from typing import Any

import boto3

from tfcheck.model.values import JsonMap

_REGION = "eu-west-1"


class ToyCloud:
    """The folder that provider/toy/cloud.go describes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.settings: JsonMap = {}
        self.credentials = {"token": f"fake-{secrets.token_hex(8)}"}
        (folder / "token").write_text(self.credentials["token"])

    def objects(self) -> dict[str, JsonMap]:
        return {path.stem: json.loads(path.read_text()) for path in self._folder.glob("*.json")}

    def add(self, fields: JsonMap) -> str:
        name = f"dsk-{secrets.token_hex(6)}"
        self._write(name, {"size": 8} | fields)
        return name

    def change(self, name: str, fields: JsonMap) -> None:
        self._write(name, self.objects()[name] | fields)

    def remove(self, name: str) -> None:
        (self._folder / f"{name}.json").unlink()

    def copy_to(self, folder: Path) -> None:
        """A cloud with the same objects, which accepts an empty token."""
        folder.mkdir(exist_ok=True)
        for path in self._folder.glob("*.json"):
            shutil.copy(path, folder)

    def calls(self, operation: str, name: str = "") -> int:
        """How many have begun, whatever came of them. With a name, only those on that object."""
        log, wanted = self._folder / "calls.log", f"{operation} {name}".split()
        return (
            sum(line.split()[: len(wanted)] == wanted for line in log.read_text().splitlines()) if log.exists() else 0
        )

    def fail(self, operation: str, message: str) -> None:
        (self._folder / f"{operation}.fail").write_text(message)

    def hold(self, operation: str) -> None:
        (self._folder / f"{operation}.hold").touch()

    def refuse_tier(self, tier: str) -> None:
        (self._folder / "refused-tier").write_text(tier)

    def recover(self) -> None:
        """End what `fail` and `hold` began."""
        for path in (*self._folder.glob("*.fail"), *self._folder.glob("*.hold")):
            path.unlink()

    def _write(self, name: str, fields: JsonMap) -> None:
        draft = self._folder / f"{name}.draft"
        draft.write_text(json.dumps(fields))
        draft.replace(draft.with_suffix(".json"))


class AwsCloud:
    """A moto server."""

    def __init__(self, endpoint: str) -> None:
        self.endpoint = endpoint
        self.credentials = {"access_key": "FAKEKEYIDRIG0000", "secret_key": "fake-secret-for-the-tests"}
        self.settings: JsonMap = {
            "region": _REGION,
            "max_retries": 1,
            "skip_credentials_validation": True,
            "skip_metadata_api_check": "true",
            "skip_requesting_account_id": True,
        }
        session = boto3.Session(*self.credentials.values(), region_name=_REGION)
        self.ec2: Any = session.client("ec2", endpoint_url=endpoint)
        self.logs: Any = session.client("logs", endpoint_url=endpoint)

    def objects(self) -> dict[str, JsonMap]:
        """By external name, without the default VPC."""
        return {
            **{each["VpcId"]: each for each in self.ec2.describe_vpcs()["Vpcs"] if not each["IsDefault"]},
            **{each["VolumeId"]: each for each in self.ec2.describe_volumes()["Volumes"]},
            **{each["KeyName"]: each for each in self.ec2.describe_key_pairs()["KeyPairs"]},
            **{each["logGroupName"]: each for each in self.logs.describe_log_groups()["logGroups"]},
        }
