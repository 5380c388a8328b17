"""One resource of each type that has a reader, as Terraform's JSON configuration."""

import json


def policy(**statement):
    return json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", **statement}]}, indent=1)


TRUST = policy(Action="sts:AssumeRole", Principal={"Service": "lambda.amazonaws.com"})
PUBLIC_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDMmV2RLPMsjZ5K0Jm0YvSRDzCsU0cPL0XvW0eNxPxYt demo"
EXPIRY = {
    "rules": [
        {
            "rulePriority": 1,
            "selection": {"tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": 9},
            "action": {"type": "expire"},
        }
    ]
}
VPC, SUBNET, GROUP = "${aws_vpc.demo.id}", "${aws_subnet.demo.id}", "${aws_security_group.demo.id}"
ROLE, KEY = "${aws_iam_role.demo.arn}", "${aws_kms_key.demo.arn}"
SUBNETS = [SUBNET, "${aws_subnet.other.id}"]

SUPPORTING = {
    "aws_subnet": {"other": {"vpc_id": VPC, "cidr_block": "10.0.2.0/24", "availability_zone": "us-east-1b"}},
    "aws_route53_zone": {"other": {"name": "example.test"}},
}
UNTAGGED = {
    "aws_iam_role_policy_attachment": {"role": "${aws_iam_role.demo.name}", "policy_arn": "${aws_iam_policy.demo.arn}"},
    "aws_s3_bucket_policy": {
        "bucket": "${aws_s3_bucket.demo.id}",
        "policy": policy(Action=["s3:*"], Principal="*", Resource=["arn:aws:s3:::demo", "arn:aws:s3:::demo/*"]),
    },
    "aws_ecr_lifecycle_policy": {"repository": "${aws_ecr_repository.demo.name}", "policy": json.dumps(EXPIRY)},
    "aws_route53_record": {
        "zone_id": "${aws_route53_zone.other.id}",
        "name": "www",
        "type": "TXT",
        "ttl": 60,
        "records": ["v=spf1 -all", "second"],
    },
}
TAGGED = {
    "aws_vpc": {"cidr_block": "10.0.0.0/16", "enable_dns_hostnames": True, "instance_tenancy": "default"},
    "aws_subnet": {
        "vpc_id": VPC,
        "cidr_block": "10.0.1.0/24",
        "availability_zone": "us-east-1a",
        "map_public_ip_on_launch": True,
    },
    "aws_security_group": {"name": "demo", "description": "web", "vpc_id": VPC},
    "aws_vpc_security_group_ingress_rule": {
        "security_group_id": GROUP,
        "ip_protocol": "tcp",
        "from_port": 443,
        "to_port": 443,
        "cidr_ipv4": "10.0.0.0/8",
    },
    "aws_route_table": {"vpc_id": VPC},
    "aws_internet_gateway": {"vpc_id": VPC},
    "aws_nat_gateway": {"subnet_id": SUBNET, "connectivity_type": "private"},
    "aws_instance": {
        "ami": "ami-12c6146b",
        "instance_type": "t3.micro",
        "subnet_id": SUBNET,
        "vpc_security_group_ids": [GROUP],
    },
    "aws_ebs_volume": {
        "availability_zone": "us-east-1a",
        "size": 8,
        "type": "gp3",
        "encrypted": True,
        "kms_key_id": KEY,
    },
    "aws_key_pair": {"key_name": "demo", "public_key": PUBLIC_KEY},
    "aws_launch_template": {"name": "demo", "image_id": "ami-12c6146b", "instance_type": "t3.micro"},
    "aws_iam_role": {"name": "demo", "assume_role_policy": TRUST, "description": "app", "max_session_duration": 7200},
    "aws_iam_policy": {"name": "demo", "path": "/team/", "policy": policy(Action=["s3:GetObject"], Resource="*")},
    "aws_s3_bucket": {"bucket": "demo"},
    "aws_db_instance": {
        "identifier": "demo",
        "engine": "postgres",
        "engine_version": "16.3",
        "instance_class": "db.t3.micro",
        "allocated_storage": 20,
        "username": "app",
        "password": "not-a-real-password",
        "backup_retention_period": 7,
        "maintenance_window": "Mon:00:00-Mon:03:00",
        "skip_final_snapshot": True,
    },
    "aws_rds_cluster": {
        "cluster_identifier": "demo",
        "engine": "aurora-postgresql",
        "database_name": "app",
        "master_username": "app",
        "master_password": "not-a-real-password",
        "storage_encrypted": True,
        "kms_key_id": KEY,
        "skip_final_snapshot": True,
    },
    "aws_eks_cluster": {"name": "demo", "role_arn": ROLE, "version": "1.31", "vpc_config": [{"subnet_ids": SUBNETS}]},
    "aws_eks_node_group": {
        "cluster_name": "${aws_eks_cluster.demo.name}",
        "node_group_name": "demo",
        "node_role_arn": ROLE,
        "subnet_ids": SUBNETS,
        "instance_types": ["t3.large"],
        "labels": {"pool": "web"},
        "scaling_config": [{"desired_size": 2, "min_size": 1, "max_size": 3}],
    },
    "aws_ecs_cluster": {"name": "demo", "setting": [{"name": "containerInsights", "value": "enabled"}]},
    "aws_ecs_task_definition": {
        "family": "demo",
        "network_mode": "awsvpc",
        "cpu": "256",
        "memory": "512",
        "container_definitions": json.dumps([{"name": "app", "image": "app", "memory": 64, "essential": True}]),
    },
    "aws_ecs_service": {
        "name": "demo",
        "cluster": "${aws_ecs_cluster.demo.arn}",
        "task_definition": "${aws_ecs_task_definition.demo.arn}",
        "desired_count": 0,
        "network_configuration": [{"subnets": SUBNETS, "security_groups": [GROUP], "assign_public_ip": False}],
    },
    "aws_lambda_function": {
        "function_name": "demo",
        "role": ROLE,
        "runtime": "python3.12",
        "handler": "app.main",
        "filename": "app.zip",
        "memory_size": 256,
        "timeout": 30,
    },
    "aws_dynamodb_table": {
        "name": "demo",
        "billing_mode": "PAY_PER_REQUEST",
        "hash_key": "pk",
        "attribute": [{"name": "pk", "type": "S"}],
        "ttl": [{"enabled": True, "attribute_name": "expires"}],
        "point_in_time_recovery": [{"enabled": True}],
    },
    "aws_sqs_queue": {"name": "demo", "delay_seconds": 5, "visibility_timeout_seconds": 60},
    "aws_sns_topic": {"name": "demo", "display_name": "Demo"},
    "aws_kms_key": {"description": "app", "enable_key_rotation": True},
    "aws_secretsmanager_secret": {"name": "demo", "description": "app", "kms_key_id": "${aws_kms_key.demo.id}"},
    "aws_ssm_parameter": {"name": "/app/demo", "type": "SecureString", "value": "not-a-real-value", "description": "a"},
    "aws_ecr_repository": {
        "name": "demo",
        "image_tag_mutability": "IMMUTABLE",
        "image_scanning_configuration": [{"scan_on_push": True}],
    },
    "aws_lb": {"name": "demo", "internal": True, "subnets": SUBNETS, "security_groups": [GROUP], "idle_timeout": 90},
    "aws_cloudwatch_log_group": {"name": "/app/demo", "retention_in_days": 14},
}
RESOURCES = UNTAGGED | {kind: {**arguments, "tags": {"team": "web"}} for kind, arguments in TAGGED.items()}
NOT_IN_MOTO = {"aws_cloudfront_cache_policy"}
