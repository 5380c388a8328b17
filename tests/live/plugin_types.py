"""Types with no reader: the arguments that each is made with, and those that someone then changes."""

import json

from tests.live.aws_terraform import policy

FRUIT = {"fruit": "apple"}
RULE = {"api_groups": [""], "resources": ["pods"], "verbs": ["get"]}
CONTAINER = {"name": "app", "image": "app:1"}
SUBJECT = {"kind": "User", "name": "ann", "api_group": "rbac.authorization.k8s.io"}
ROLE_REF = {"kind": "ClusterRole", "name": "view", "api_group": "rbac.authorization.k8s.io"}


def metadata(**more):
    return [{"name": "demo", **more}]


def deployment(image):
    pod = {"metadata": [{"labels": FRUIT}], "spec": [{"container": [CONTAINER | {"image": image}]}]}
    return [{"replicas": "1", "selector": [{"match_labels": FRUIT}], "template": [pod]}]


def ingress_policy(*types):
    return [{"pod_selector": [{"match_labels": FRUIT}], "policy_types": list(types)}]


VAULT = {
    "vault_mount": ({"path": "notes", "type": "kv", "description": "old"}, {"description": "new"}),
    "vault_auth_backend": ({"type": "userpass", "path": "people", "description": "old"}, {"description": "new"}),
    "vault_policy": (
        {"name": "demo", "policy": 'path "a" { capabilities = ["read"] }'},
        {"policy": 'path "*" { capabilities = ["sudo"] }'},
    ),
    "vault_approle_auth_backend_role": (
        {"backend": "${vault_auth_backend.other.path}", "role_name": "demo", "token_policies": ["a"]},
        {"token_policies": ["a", "root-like"]},
    ),
    "vault_token_auth_backend_role": ({"role_name": "demo", "allowed_policies": ["a"]}, {"orphan": True}),
    "vault_identity_entity": ({"name": "demo", "metadata": FRUIT}, {"metadata": FRUIT | {"team": "web"}}),
    "vault_identity_group": ({"name": "demo", "policies": ["a"]}, {"policies": ["b"]}),
    "vault_identity_oidc_scope": ({"name": "demo", "description": "old"}, {"description": "new"}),
    "vault_quota_rate_limit": ({"name": "demo", "path": "secret/", "rate": 900}, {"rate": 950}),
    "vault_pki_secret_backend_role": (
        {"backend": "${vault_mount.other.path}", "name": "demo", "allowed_domains": ["a.test"]},
        {"allow_any_name": True},
    ),
}
POSTGRESQL = {
    "postgresql_role": ({"name": "demo", "login": True, "connection_limit": 5}, {"create_database": True}),
    "postgresql_database": ({"name": "demo", "connection_limit": 5}, {"connection_limit": 6}),
    "postgresql_schema": ({"name": "demo", "owner": "admin"}, {"owner": "${postgresql_role.other.name}"}),
    "postgresql_publication": ({"name": "demo", "publish_param": ["insert"]}, {"publish_param": ["delete"]}),
}
KUBERNETES = {
    "kubernetes_config_map_v1": (
        {"metadata": metadata(), "data": {"logLevel": "info"}},
        {"data": {"logLevel": "debug"}},
    ),
    "kubernetes_role_v1": ({"metadata": metadata(), "rule": [RULE]}, {"rule": [RULE | {"verbs": ["*"]}]}),
    "kubernetes_cluster_role_v1": (
        {"metadata": metadata(labels=FRUIT), "rule": [RULE]},
        {"metadata": metadata(labels=FRUIT | {"team": "web"})},
    ),
    "kubernetes_role_binding_v1": (
        {"metadata": metadata(), "role_ref": [ROLE_REF], "subject": [SUBJECT]},
        {"subject": [SUBJECT, SUBJECT | {"name": "eve"}]},
    ),
    "kubernetes_cluster_role_binding_v1": (
        {"metadata": metadata(), "role_ref": [ROLE_REF], "subject": [SUBJECT]},
        {"subject": [SUBJECT | {"name": "eve"}]},
    ),
    "kubernetes_deployment_v1": (
        {"metadata": metadata(), "spec": deployment("app:1"), "wait_for_rollout": False},
        {"spec": deployment("app:2")},
    ),
    "kubernetes_service_v1": (
        {"metadata": metadata(), "spec": [{"selector": FRUIT, "port": [{"port": 80}]}]},
        {"spec": [{"selector": FRUIT, "port": [{"port": 81}]}]},
    ),
    "kubernetes_network_policy_v1": (
        {"metadata": metadata(), "spec": ingress_policy("Ingress", "Egress")},
        {"spec": ingress_policy("Ingress")},
    ),
    "kubernetes_priority_class_v1": ({"metadata": metadata(), "value": 5}, {"description": "new"}),
    "kubernetes_limit_range_v1": (
        {"metadata": metadata(), "spec": [{"limit": [{"type": "Pod", "max": {"cpu": "1"}}]}]},
        {"spec": [{"limit": [{"type": "Pod", "max": {"cpu": "2"}}]}]},
    ),
}
AWS = {
    "aws_iam_user": ({"name": "demo", "tags": FRUIT}, {"tags": FRUIT | {"team": "web"}}),
    "aws_iam_role_policy": (
        {"name": "demo", "role": "${aws_iam_role.other.name}", "policy": policy(Action="s3:Get*", Resource="*")},
        {"policy": policy(Action="*", Resource="*")},
    ),
    "aws_cloudwatch_event_rule": (
        {"name": "demo", "event_pattern": json.dumps({"source": ["app"]}), "description": "old"},
        {"description": "new"},
    ),
    "aws_cloudwatch_metric_alarm": (
        {"alarm_name": "demo", "comparison_operator": "GreaterThanThreshold", "evaluation_periods": 1}
        | {"metric_name": "Load", "namespace": "App", "period": 60, "statistic": "Sum", "threshold": 5},
        {"threshold": 50},
    ),
    "aws_ec2_managed_prefix_list": (
        {"name": "demo", "address_family": "IPv4", "max_entries": 2, "tags": FRUIT},
        {"tags": {"fruit": "pear"}},
    ),
    "aws_api_gateway_rest_api": ({"name": "demo", "description": "old"}, {"description": "new"}),
}
TYPES = {"vault": VAULT, "postgresql": POSTGRESQL, "kubernetes": KUBERNETES, "aws": AWS}

SUPPORTING = {
    "vault": {"vault_auth_backend": {"type": "approle"}, "vault_mount": {"path": "pki", "type": "pki"}},
    "postgresql": {"postgresql_role": {"name": "other"}},
    "kubernetes": {},
    "aws": {
        "aws_iam_role": {
            "name": "other",
            "assume_role_policy": policy(Action="sts:AssumeRole", Principal={"Service": "ec2.amazonaws.com"}),
        }
    },
}
MAPS = {"data", "labels", "match_labels", "max", "tags", "tags_all"}
"""The arguments whose keys a managed resource does not respell."""


def change_in_aws(world):
    """What AWS lists as the changes, without Terraform, which takes long to start that plugin."""
    world.iam.tag_user(UserName="demo", Tags=[{"Key": "team", "Value": "web"}])
    world.iam.put_role_policy(RoleName="other", PolicyName="demo", PolicyDocument=policy(Action="*", Resource="*"))
    world.events.put_rule(Name="demo", EventPattern=json.dumps({"source": ["app"]}), Description="new")
    alarm = {"ComparisonOperator": "GreaterThanThreshold", "EvaluationPeriods": 1, "Period": 60, "Statistic": "Sum"}
    alarm |= {"MetricName": "Load", "Namespace": "App", "ActionsEnabled": True, "TreatMissingData": "missing"}
    world.cloudwatch.put_metric_alarm(AlarmName="demo", Threshold=50, **alarm)
    prefix_list, api = _assigned_ids(world)
    world.ec2.create_tags(Resources=[prefix_list], Tags=[{"Key": "fruit", "Value": "pear"}])
    edit = {"op": "replace", "path": "/description", "value": "new"}
    world.apigateway.update_rest_api(restApiId=api, patchOperations=[edit])


def delete_in_aws(world):
    prefix_list, api = _assigned_ids(world)
    world.iam.delete_user(UserName="demo")
    world.iam.delete_role_policy(RoleName="other", PolicyName="demo")
    world.events.delete_rule(Name="demo")
    world.cloudwatch.delete_alarms(AlarmNames=["demo"])
    world.ec2.delete_managed_prefix_list(PrefixListId=prefix_list)
    world.apigateway.delete_rest_api(restApiId=api)


def _assigned_ids(world):
    lists = world.ec2.describe_managed_prefix_lists()["PrefixLists"]
    (prefix_list,) = (each["PrefixListId"] for each in lists if each["PrefixListName"] == "demo")
    return prefix_list, world.apigateway.get_rest_apis()["items"][0]["id"]
