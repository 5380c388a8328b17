"""Real Terraform, cut off from everything but the pinned providers and loopback."""

import json
import os
from pathlib import Path

from tools.programs import provider_mirror

NOWHERE = "http://127.0.0.1:9"


def terraform_environment(home: Path, providers: list[str], aws_endpoint: str = NOWHERE) -> dict[str, str]:
    """An environment in which Terraform finds these providers and no credentials. `home` is a scratch folder."""
    settings = home / "terraform.rc"
    settings.write_text(mirror_settings(provider_mirror(*providers)))
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TF_CLI_CONFIG_FILE": str(settings),
        "CHECKPOINT_DISABLE": "1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": aws_endpoint,
    }


def mirror_settings(*mirrors: Path) -> str:
    """Terraform's CLI configuration for installing from these folders, and never from a registry."""
    blocks = "".join(f"  filesystem_mirror {{\n    path = {json.dumps(str(each))}\n  }}\n" for each in mirrors)
    return f"provider_installation {{\n{blocks}}}\n"
