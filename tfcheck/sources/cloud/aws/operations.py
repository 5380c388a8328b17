"""Every operation that may be sent. It is code rather than data, so that no edit of the data can add a write."""

_READS = {
    "cloudcontrol": "GetResource",
    "cloudfront": "GetCachePolicy",
    "cloudtrail": "LookupEvents",
    "dynamodb": "DescribeContinuousBackups DescribeTable DescribeTimeToLive ListTagsOfResource",
    "ec2": """DescribeInstances DescribeInternetGateways DescribeKeyPairs DescribeLaunchTemplateVersions
        DescribeLaunchTemplates DescribeNatGateways DescribeRouteTables DescribeSecurityGroupRules
        DescribeSecurityGroups DescribeSubnets DescribeVolumes DescribeVpcAttribute DescribeVpcs""",
    "ecr": "DescribeRepositories GetLifecyclePolicy ListTagsForResource",
    "ecs": "DescribeClusters DescribeServices DescribeTaskDefinition",
    "eks": "DescribeCluster DescribeNodegroup",
    "elbv2": "DescribeLoadBalancerAttributes DescribeLoadBalancers DescribeTags",
    "iam": "GetPolicy GetPolicyVersion GetRole ListAttachedRolePolicies",
    "kms": "DescribeKey GetKeyPolicy GetKeyRotationStatus ListResourceTags",
    "lambda": "GetFunction",
    "logs": "DescribeLogGroups ListTagsForResource",
    "rds": "DescribeDBClusters DescribeDBInstances",
    "resourcegroupstaggingapi": "GetResources",
    "route53": "GetHostedZone ListResourceRecordSets",
    "s3": "GetBucketPolicy GetBucketTagging HeadBucket",
    "secretsmanager": "DescribeSecret",
    "sns": "GetTopicAttributes ListTagsForResource",
    "sqs": "GetQueueAttributes GetQueueUrl ListQueueTags",
    "ssm": "DescribeParameters ListTagsForResource",
    "sts": "AssumeRole GetCallerIdentity",
}
READ_ONLY = frozenset((service, name) for service, names in _READS.items() for name in names.split())

KNOWN_RATES = {"route53": 5.0, "cloudtrail": 2.0}
"""Requests a second, where AWS documents a limit so low that finding it by trial would starve the provider."""

_IAM_PREFIX = {"cloudcontrol": "cloudformation", "elbv2": "elasticloadbalancing", "resourcegroupstaggingapi": "tag"}
_IAM_ACTION = {"HeadBucket": "ListBucket"}


def permission(service: str, operation: str) -> str:
    """The IAM action that allows an operation."""
    return f"{_IAM_PREFIX.get(service, service)}:{_IAM_ACTION.get(operation, operation)}"
