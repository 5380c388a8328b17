"""The parts of the documentation that follow from the AWS readers' data."""

import json

from tfcheck.sources.cloud.aws.operations import permission
from tfcheck.sources.cloud.aws.recipes import fallbacks, recipes

# GetFunction leaves the tags out unless this is allowed too.
_IMPLIED = {"lambda:ListTags"}


def readers_table() -> str:
    lines = ["| Kind | Read with | Finds duplicates by tag | Compares |", "|---|---|---|---|"]
    for kind, recipe in sorted(recipes().items()):
        compared = sorted({name for call in (recipe.call, *recipe.then) for name in call.attributes} - {"arn"})
        lines.append(
            f"| `{kind}` | `{recipe.call.name}` | {'yes' if recipe.search else 'no'} | {', '.join(compared)} |"
        )
    kinds = ", ".join(f"`{kind}`" for kind in sorted(fallbacks()))
    return "\n".join([*lines, f"| {kinds} | `cloudcontrol:GetResource` | no | existence only |"]) + "\n"


def iam_policy() -> str:
    """Cloud Control also needs the read permissions of the service that it is asked about."""
    reads = {permission(call.service, call.operation) for recipe in recipes().values() for call in recipe.calls}
    groups = {
        "Readers": sorted(reads | _IMPLIED),
        "CloudControl": [permission("cloudcontrol", "GetResource")],
        "CloudTrail": [permission("cloudtrail", "LookupEvents")],
    }
    statements = [
        {"Sid": sid, "Effect": "Allow", "Action": actions, "Resource": "*"} for sid, actions in groups.items()
    ]
    return json.dumps({"Version": "2012-10-17", "Statement": statements}, indent=2) + "\n"
