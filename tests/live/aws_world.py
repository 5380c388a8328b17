"""For each reader: how to make an object in moto, change it behind Crossplane's back, and delete it."""

import io
import json
import uuid
import zipfile
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import boto3

from tests.live.aws_terraform import EXPIRY, PUBLIC_KEY, TRUST, policy

REGION = "eu-west-1"
ACCOUNT = "123456789012"
TAGS = [{"Key": "team", "Value": "data"}]
MAKERS = {}


class Made(NamedTuple):
    external_name: str
    wanted: dict
    """Every value in it must be read back, except those that only identify the object."""
    change: Callable
    delete: Callable
    drift: dict = {"tags": {"team": "data"}}  # noqa: RUF012


class World:
    """Its attributes are boto3 clients."""

    def __init__(self, url):
        self._url = url
        self._session = boto3.Session("fake-access-key", "fake-secret-key", region_name=REGION)

    def __getattr__(self, service):
        setattr(self, service, self._session.client(service.rstrip("_"), endpoint_url=self._url))
        return getattr(self, service)

    def make(self, kind):
        return MAKERS[kind](self, f"n{uuid.uuid4().hex[:10]}")

    @cached_property
    def vpc(self):
        return self.make("aws_vpc").external_name

    @cached_property
    def subnets(self):
        places = [{"CidrBlock": f"10.0.{n}.0/24", "AvailabilityZone": REGION + zone} for n, zone in enumerate("ab")]
        return [self.ec2.create_subnet(VpcId=self.vpc, **each)["Subnet"]["SubnetId"] for each in places]

    @cached_property
    def role(self):
        return f"arn:aws:iam::{ACCOUNT}:role/{self.make('aws_iam_role').external_name}"

    def in_ec2(self, id, wanted, delete, parameter):
        return Made(
            id, wanted, lambda: self.ec2.create_tags(Resources=[id], Tags=TAGS), lambda: delete(**{parameter: id})
        )


def maker(function):
    MAKERS[function.__name__] = function
    return function


def later(function, **arguments):
    return lambda: function(**arguments)


@maker
def aws_vpc(w, name):
    id = w.ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    return w.in_ec2(id, {"cidr_block": "10.0.0.0/16", "enable_dns_support": True}, w.ec2.delete_vpc, "VpcId")


@maker
def aws_subnet(w, name):
    id = w.ec2.create_subnet(VpcId=w.vpc, CidrBlock="10.0.9.0/24")["Subnet"]["SubnetId"]
    return w.in_ec2(id, {"cidr_block": "10.0.9.0/24", "vpc_id": w.vpc}, w.ec2.delete_subnet, "SubnetId")


@maker
def aws_security_group(w, name):
    id = w.ec2.create_security_group(GroupName=name, Description="web", VpcId=w.vpc)["GroupId"]
    return w.in_ec2(id, {"description": "web"}, w.ec2.delete_security_group, "GroupId")


@maker
def aws_vpc_security_group_ingress_rule(w, name):
    rule = {"IpProtocol": "tcp", "FromPort": 80, "ToPort": 81, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}
    grant = {"GroupId": w.make("aws_security_group").external_name, "IpPermissions": [rule]}
    id = w.ec2.authorize_security_group_ingress(**grant)["SecurityGroupRules"][0]["SecurityGroupRuleId"]
    made = w.in_ec2(id, {"from_port": 80, "to_port": 81, "cidr_ipv4": "10.0.0.0/8"}, None, None)
    return made._replace(delete=later(w.ec2.revoke_security_group_ingress, **grant))


@maker
def aws_route_table(w, name):
    id = w.ec2.create_route_table(VpcId=w.vpc)["RouteTable"]["RouteTableId"]
    return w.in_ec2(id, {"vpc_id": w.vpc}, w.ec2.delete_route_table, "RouteTableId")


@maker
def aws_internet_gateway(w, name):
    id = w.ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    return w.in_ec2(id, {"vpc_id": ""}, w.ec2.delete_internet_gateway, "InternetGatewayId")


@maker
def aws_nat_gateway(w, name):
    id = w.ec2.create_nat_gateway(SubnetId=w.subnets[0])["NatGateway"]["NatGatewayId"]
    return w.in_ec2(id, {"subnet_id": w.subnets[0]}, w.ec2.delete_nat_gateway, "NatGatewayId")


@maker
def aws_instance(w, name):
    started = w.ec2.run_instances(ImageId="ami-12c6146b", InstanceType="t3.micro", MinCount=1, MaxCount=1)
    id = started["Instances"][0]["InstanceId"]
    made = w.in_ec2(id, {"instance_type": "t3.micro", "ami": "ami-12c6146b"}, None, None)
    return made._replace(delete=later(w.ec2.terminate_instances, InstanceIds=[id]))


@maker
def aws_ebs_volume(w, name):
    id = w.ec2.create_volume(AvailabilityZone=f"{REGION}a", Size=8, VolumeType="gp3")["VolumeId"]
    return w.in_ec2(id, {"size": 8, "type": "gp3"}, w.ec2.delete_volume, "VolumeId")


@maker
def aws_key_pair(w, name):
    id = w.ec2.import_key_pair(KeyName=name, PublicKeyMaterial=PUBLIC_KEY)["KeyPairId"]
    change = later(w.ec2.create_tags, Resources=[id], Tags=TAGS)
    return Made(name, {"key_name": name}, change, later(w.ec2.delete_key_pair, KeyName=name))


@maker
def aws_launch_template(w, name):
    made = w.ec2.create_launch_template(LaunchTemplateName=name, LaunchTemplateData={"InstanceType": "t3.micro"})
    id = made["LaunchTemplate"]["LaunchTemplateId"]
    newer = {"InstanceType": "t3.large"}
    change = later(w.ec2.create_launch_template_version, LaunchTemplateId=id, LaunchTemplateData=newer)
    delete = later(w.ec2.delete_launch_template, LaunchTemplateId=id)
    return Made(id, {"instance_type": "t3.micro"}, change, delete, {"instance_type": "t3.large"})


def compact(document):
    return json.dumps(json.loads(document), separators=(",", ":"), sort_keys=True)


@maker
def aws_iam_role(w, name):
    w.iam.create_role(RoleName=name, AssumeRolePolicyDocument=TRUST)
    change, delete = later(w.iam.tag_role, RoleName=name, Tags=TAGS), later(w.iam.delete_role, RoleName=name)
    return Made(name, {"assume_role_policy": compact(TRUST), "managed_policy_arns": []}, change, delete)


@maker
def aws_iam_policy(w, name):
    old, new = policy(Action="s3:GetObject", Resource="*"), policy(Action="s3:*", Resource="*")
    arn = w.iam.create_policy(PolicyName=name, Path="/team/", PolicyDocument=old)["Policy"]["Arn"]
    change = later(w.iam.create_policy_version, PolicyArn=arn, PolicyDocument=new, SetAsDefault=True)

    def delete():
        w.iam.delete_policy_version(PolicyArn=arn, VersionId="v1")
        w.iam.delete_policy(PolicyArn=arn)

    return Made(name, {"path": "/team/", "policy": compact(old)}, change, delete, {"policy": compact(new)})


@maker
def aws_iam_role_policy_attachment(w, name):
    role = w.make("aws_iam_role").external_name
    arn = f"arn:aws:iam::{ACCOUNT}:policy/team/{w.make('aws_iam_policy').external_name}"
    w.iam.attach_role_policy(RoleName=role, PolicyArn=arn)
    delete = later(w.iam.detach_role_policy, RoleName=role, PolicyArn=arn)
    return Made(f"{role}-2025", {"role": role, "policy_arn": arn}, lambda: None, delete, {})  # nothing in it can change


@maker
def aws_s3_bucket(w, name):
    w.s3.create_bucket(Bucket=name, CreateBucketConfiguration={"LocationConstraint": REGION})
    change = later(w.s3.put_bucket_tagging, Bucket=name, Tagging={"TagSet": TAGS})
    return Made(name, {"tags": {}}, change, later(w.s3.delete_bucket, Bucket=name))


@maker
def aws_s3_bucket_policy(w, name):
    name = w.make("aws_s3_bucket").external_name
    old, new = (policy(Action=action, Principal="*", Resource="*") for action in ("s3:*", "s3:Get*"))
    w.s3.put_bucket_policy(Bucket=name, Policy=old)
    change, delete = (
        later(w.s3.put_bucket_policy, Bucket=name, Policy=new),
        later(w.s3.delete_bucket_policy, Bucket=name),
    )
    return Made(name, {"bucket": name, "policy": compact(old)}, change, delete, {"policy": compact(new)})


@maker
def aws_db_instance(w, name):
    made = w.rds.create_db_instance(
        DBInstanceIdentifier=name, DBInstanceClass="db.t3.micro", Engine="postgres", EngineVersion="16.3"
    )["DBInstance"]
    change = later(w.rds.modify_db_instance, DBInstanceIdentifier=name, AllocatedStorage=99, ApplyImmediately=True)
    delete = later(w.rds.delete_db_instance, DBInstanceIdentifier=name, SkipFinalSnapshot=True)
    return Made(made["DbiResourceId"], {"engine_version": "16"}, change, delete, {"allocated_storage": 99})


@maker
def aws_rds_cluster(w, name):
    login = {"MasterUsername": "app", "MasterUserPassword": "not-a-real-password"}
    arn = w.rds.create_db_cluster(DBClusterIdentifier=name, Engine="aurora-mysql", **login)["DBCluster"]["DBClusterArn"]
    delete = later(w.rds.delete_db_cluster, DBClusterIdentifier=name, SkipFinalSnapshot=True)
    return Made(
        name, {"engine": "aurora-mysql"}, later(w.rds.add_tags_to_resource, ResourceName=arn, Tags=TAGS), delete
    )


MAKERS["rds.aws.crossplane.io/DBInstance"] = lambda w, name: aws_db_instance(w, name)._replace(external_name=name)
MAKERS["rds.aws.crossplane.io/DBCluster"] = lambda w, name: aws_rds_cluster(w, name)._replace(
    drift={"tags": [{"key": "team", "value": "data"}]}
)


@maker
def aws_eks_cluster(w, name):
    arn = w.eks.create_cluster(name=name, roleArn=w.role, resourcesVpcConfig={"subnetIds": w.subnets})["cluster"]["arn"]
    change = later(w.eks.tag_resource, resourceArn=arn, tags={"team": "data"})
    return Made(name, {"role_arn": w.role}, change, later(w.eks.delete_cluster, name=name))


@maker
def aws_eks_node_group(w, name):
    key = {"clusterName": w.make("aws_eks_cluster").external_name, "nodegroupName": name}
    w.eks.create_nodegroup(**key, subnets=w.subnets, nodeRole=w.role)
    change = later(w.eks.update_nodegroup_config, **key, scalingConfig={"minSize": 1, "maxSize": 9, "desiredSize": 5})
    drift = {"scaling_config": [{"min_size": 1, "max_size": 9, "desired_size": 5}]}
    wanted = {"cluster_name": key["clusterName"], "subnet_ids": w.subnets}
    return Made(name, wanted, change, later(w.eks.delete_nodegroup, **key), drift)


@maker
def aws_ecs_cluster(w, name):
    arn = w.ecs.create_cluster(clusterName=name)["cluster"]["clusterArn"]
    change = later(w.ecs.tag_resource, resourceArn=arn, tags=[{"key": "team", "value": "data"}])
    return Made(name, {"tags": {}}, change, later(w.ecs.delete_cluster, cluster=name))


@maker
def aws_ecs_task_definition(w, name):
    containers = [{"name": "app", "image": "app", "memory": 64}]
    register = {"family": name, "containerDefinitions": containers}
    w.ecs.register_task_definition(**register, cpu="256")

    def delete():
        for revision in (1, 2):
            w.ecs.deregister_task_definition(taskDefinition=f"{name}:{revision}")

    change = later(w.ecs.register_task_definition, **register, cpu="512")
    return Made(name, {"cpu": "256"}, change, delete, {"cpu": "512"})


@maker
def aws_ecs_service(w, name):
    cluster, family = (w.make(kind).external_name for kind in ("aws_ecs_cluster", "aws_ecs_task_definition"))
    w.ecs.create_service(cluster=cluster, serviceName=name, taskDefinition=f"{family}:1", desiredCount=0)
    change = later(w.ecs.update_service, cluster=cluster, service=name, desiredCount=3)
    delete = later(w.ecs.delete_service, cluster=cluster, service=name, force=True)
    return Made(name, {"cluster": cluster, "task_definition": f"{family}:1"}, change, delete, {"desired_count": 3})


@maker
def aws_lambda_function(w, name):
    with zipfile.ZipFile(code := io.BytesIO(), "w") as archive:
        archive.writestr("app.py", "")
    client, package = w.lambda_, {"ZipFile": code.getvalue()}
    client.create_function(FunctionName=name, Role=w.role, Runtime="python3.12", Handler="app.main", Code=package)
    change = later(client.update_function_configuration, FunctionName=name, Timeout=99)
    wanted = {"runtime": "python3.12", "tags": {}}
    return Made(name, wanted, change, later(client.delete_function, FunctionName=name), {"timeout": 99})


@maker
def aws_dynamodb_table(w, name):
    arn = w.dynamodb.create_table(
        TableName=name,
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
        AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
        BillingMode="PAY_PER_REQUEST",
    )["TableDescription"]["TableArn"]
    change = later(w.dynamodb.tag_resource, ResourceArn=arn, Tags=TAGS)
    wanted = {"hash_key": "pk", "attribute": [{"name": "pk", "type": "S"}], "ttl": [{"enabled": False}]}
    return Made(name, wanted, change, later(w.dynamodb.delete_table, TableName=name))


@maker
def aws_sqs_queue(w, name):
    url = w.sqs.create_queue(QueueName=name, Attributes={"DelaySeconds": "5"})["QueueUrl"]
    change = later(w.sqs.tag_queue, QueueUrl=url, Tags={"team": "data"})
    return Made(url, {"delay_seconds": 5, "fifo_queue": False}, change, later(w.sqs.delete_queue, QueueUrl=url))


@maker
def aws_sns_topic(w, name):
    arn = w.sns.create_topic(Name=name, Attributes={"DisplayName": "Demo"})["TopicArn"]
    change = later(w.sns.tag_resource, ResourceArn=arn, Tags=TAGS)
    return Made(name, {"display_name": "Demo"}, change, later(w.sns.delete_topic, TopicArn=arn))


@maker
def aws_kms_key(w, name):
    id = w.kms.create_key(Description="app")["KeyMetadata"]["KeyId"]
    change = later(w.kms.tag_resource, KeyId=id, Tags=[{"TagKey": "team", "TagValue": "data"}])
    wanted = {"description": "app", "enable_key_rotation": False}
    return Made(id, wanted, change, later(w.kms.schedule_key_deletion, KeyId=id))


@maker
def aws_secretsmanager_secret(w, name):
    arn = w.secretsmanager.create_secret(Name=name, SecretString="not-a-real-value")["ARN"]
    change = later(w.secretsmanager.tag_resource, SecretId=arn, Tags=TAGS)
    return Made(arn, {"name": name}, change, later(w.secretsmanager.delete_secret, SecretId=arn))


@maker
def aws_ssm_parameter(w, name):
    name = f"/app/{name}"
    w.ssm.put_parameter(Name=name, Type="SecureString", Value="not-a-real-value")
    change = later(w.ssm.add_tags_to_resource, ResourceType="Parameter", ResourceId=name, Tags=TAGS)
    return Made(name, {"type": "SecureString"}, change, later(w.ssm.delete_parameter, Name=name))


@maker
def aws_ecr_repository(w, name):
    arn = w.ecr.create_repository(repositoryName=name)["repository"]["repositoryArn"]
    change = later(w.ecr.tag_resource, resourceArn=arn, tags=TAGS)
    return Made(name, {"image_tag_mutability": "MUTABLE"}, change, later(w.ecr.delete_repository, repositoryName=name))


@maker
def aws_ecr_lifecycle_policy(w, name):
    name, old = w.make("aws_ecr_repository").external_name, json.dumps(EXPIRY)
    new = old.replace("9", "5")
    w.ecr.put_lifecycle_policy(repositoryName=name, lifecyclePolicyText=old)
    change = later(w.ecr.put_lifecycle_policy, repositoryName=name, lifecyclePolicyText=new)
    delete = later(w.ecr.delete_lifecycle_policy, repositoryName=name)
    return Made(name, {"repository": name, "policy": compact(old)}, change, delete, {"policy": compact(new)})


@maker
def aws_route53_record(w, name):
    zone = w.route53.create_hosted_zone(Name="example.test", CallerReference=name)["HostedZone"]["Id"].split("/")[-1]

    def step(action, ttl, label="www"):
        record = {"Name": f"{label}.example.test", "Type": "TXT", "TTL": ttl, "ResourceRecords": [{"Value": '"a b"'}]}
        batch = {"Changes": [{"Action": action, "ResourceRecordSet": record}]}
        return later(w.route53.change_resource_record_sets, HostedZoneId=zone, ChangeBatch=batch)

    step("CREATE", 60)()
    step("CREATE", 60, "xyz")()  # listed in its place once the record is gone
    wanted = {"zone_id": zone, "name": "www", "type": "TXT", "ttl": 60, "records": ["a b"]}
    return Made(f"{zone}_www_TXT", wanted, step("UPSERT", 5), step("DELETE", 5), {"ttl": 5})


def native_record(w, name):
    made = aws_route53_record(w, name)
    wanted = {"zone_id": made.wanted["zone_id"], "type": "TXT", "resource_records": [{"value": '"a b"'}]}
    return made._replace(external_name="www.example.test", wanted=wanted)


MAKERS["route53.aws.crossplane.io/ResourceRecordSet"] = native_record


@maker
def aws_lb(w, name):
    arn = w.elbv2.create_load_balancer(Name=name, Subnets=w.subnets)["LoadBalancers"][0]["LoadBalancerArn"]
    change = later(w.elbv2.add_tags, ResourceArns=[arn], Tags=TAGS)
    wanted = {"internal": False, "enable_deletion_protection": False}
    return Made(arn, wanted, change, later(w.elbv2.delete_load_balancer, LoadBalancerArn=arn))


@maker
def aws_cloudwatch_log_group(w, name):
    for each in (name, f"{name}-longer"):
        w.logs.create_log_group(logGroupName=each)
    change = later(w.logs.put_retention_policy, logGroupName=name, retentionInDays=7)
    delete = later(w.logs.delete_log_group, logGroupName=name)
    return Made(name, {"retention_in_days": 0, "tags": {}}, change, delete, {"retention_in_days": 7})
