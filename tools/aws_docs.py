"""The parts of the documentation that follow from the AWS readers' data."""

import json

from tfcheck.sources.cloud.aws.operations import permission
from tfcheck.sources.cloud.aws.recipes import fallbacks, recipes

# GetFunction leaves the tags out unless this is allowed too.
_IMPLIED = {"lambda:ListTags"}
# Cloud Control reads with the caller's rights. These are the `read` handlers' in CloudFormation's resource schemas.
_HANDLER_READS = {
    "acm-pca": "DescribeCertificateAuthority GetCertificateAuthorityCsr ListTags",
    "apigateway": "GET",
    "athena": "GetWorkGroup ListTagsForResource",
    "autoscaling": "Describe*",
    "backup": "DescribeBackupVault GetBackupVaultAccessPolicy GetBackupVaultNotifications ListTags",
    "cloudfront": "GetDistribution GetDistributionConfig GetOriginAccessControl ListTagsForResource",
    "cloudwatch": "DescribeAlarms ListTagsForResource",
    "cognito-idp": "DescribeUserPool GetUserPoolMfaConfig",
    "ec2": """DescribeAccountAttributes DescribeAvailabilityZones DescribeFlowLogs
        DescribeInternetGateways DescribeNetworkAcls DescribeNetworkInterfaces
        DescribeSecurityGroupRules DescribeSecurityGroups DescribeSubnets DescribeTags
        DescribeTransitGateways DescribeVpcAttribute DescribeVpcEndpoints
        DescribeVpcPeeringConnections DescribeVpcs""",
    "elasticache": "DescribeCacheSubnetGroups DescribeReplicationGroups DescribeUsers ListTagsForResource",
    "elasticfilesystem": """DescribeAccessPoints DescribeBackupPolicy DescribeFileSystemPolicy DescribeFileSystems
        DescribeLifecycleConfiguration DescribeMountTargetSecurityGroups DescribeMountTargets
        DescribeReplicationConfigurations""",
    "elasticloadbalancing": """DescribeListenerAttributes DescribeListeners DescribeRules DescribeTags
        DescribeTargetGroupAttributes DescribeTargetGroups DescribeTargetHealth""",
    "iam": """GetGroup GetGroupPolicy GetInstanceProfile GetLoginProfile GetOpenIDConnectProvider
        GetUser GetUserPolicy ListAttachedGroupPolicies ListAttachedUserPolicies
        ListGroupPolicies ListGroupsForUser ListUserPolicies""",
    "kafka": "DescribeCluster",
    "kms": "DescribeKey ListAliases",
    "rds": """DescribeDBClusterParameterGroups DescribeDBClusterParameters DescribeDBInstances
        DescribeDBParameterGroups DescribeDBParameters DescribeDBSubnetGroups
        ListTagsForResource""",
    "redshift": """DescribeClusterDbRevisions DescribeClusters DescribeLoggingStatus
        DescribeSnapshotCopyGrant DescribeTags GetResourcePolicy""",
    "route53": "GetHostedZone ListQueryLoggingConfigs ListTagsForResource",
    "states": "DescribeStateMachine ListTagsForResource",
    "vpc-lattice": "DescribeServiceNetworkVpcEndpointAssociation",
}
_HANDLER_CONTENT = ["kms:Decrypt", "s3:GetObject"]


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
    handlers = [f"{service}:{name}" for service, names in _HANDLER_READS.items() for name in names.split()]
    reads = {permission(call.service, call.operation) for recipe in recipes().values() for call in recipe.calls}
    groups = {
        "Readers": sorted(reads | _IMPLIED),
        "CloudControl": [permission("cloudcontrol", "GetResource"), *handlers],
        "CloudControlContent": _HANDLER_CONTENT,
        "RoleArn": [permission("sts", "AssumeRole")],
        "CloudTrail": [permission("cloudtrail", "LookupEvents")],
    }
    statements = [
        {"Sid": sid, "Effect": "Allow", "Action": actions, "Resource": "*"} for sid, actions in groups.items()
    ]
    return json.dumps({"Version": "2012-10-17", "Statement": statements}, indent=2) + "\n"
