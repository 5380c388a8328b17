aws_customer_gateway: {bgp_asn: "65000", ip_address: 203.0.113.10, type: ipsec.1, tags: {Name: office}}
aws_vpn_gateway: {amazon_side_asn: "64700", tags: {Name: office}}
aws_egress_only_internet_gateway: {vpc_id: <aws_vpc.id>}
aws_vpc_ipv4_cidr_block_association: {vpc_id: <aws_vpc/peer.id>, cidr_block: 10.10.0.0/16}
aws_launch_configuration:
  {name: legacy, image_id: ami-12c6146b, instance_type: t3.micro, security_groups: [<aws_security_group/a.id>],
   user_data: "#!/bin/sh", root_block_device: [{volume_size: 20, volume_type: gp3}]}
aws_elb:
  name: classic
  subnets: [<aws_subnet/a.id>]
  listener:
    - {instance_port: 8000, instance_protocol: http, lb_port: 80, lb_protocol: http}
    - {instance_port: 22, instance_protocol: tcp, lb_port: 22, lb_protocol: tcp}
  health_check: [{healthy_threshold: 2, unhealthy_threshold: 2, timeout: 3, target: "HTTP:8000/", interval: 30}]
aws_cloudtrail:
  name: audit
  s3_bucket_name: <aws_s3_bucket/logs.id>
  is_multi_region_trail: true
  event_selector: [{read_write_type: All, data_resource: [{type: "AWS::S3::Object", values: ["arn:aws:s3"]}]}]
aws_cloudwatch_log_resource_policy:
  policy_name: events
  policy_document: !json
    Version: "2012-10-17"
    Statement: [{Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: ["logs:PutLogEvents"],
     Resource: "*"}]
aws_cloudwatch_log_stream: {import_id: "/app/main:first", name: first, log_group_name: <aws_cloudwatch_log_group.name>}
aws_cloudfront_origin_access_control:
  {name: site, origin_access_control_origin_type: s3, signing_behavior: always, signing_protocol: sigv4}
aws_codebuild_project:
  name: build
  service_role: <aws_iam_role.arn>
  artifacts: [{type: NO_ARTIFACTS}]
  source: [{type: GITHUB, location: "https://git.example.com/app.git"}]
  environment:
    - {compute_type: BUILD_GENERAL1_SMALL, image: "aws/codebuild/standard:7.0", type: LINUX_CONTAINER,
       environment_variable: [{name: STAGE, value: dev}, {name: TEAM, value: web}]}
aws_cognito_identity_pool:
  {identity_pool_name: guests, allow_unauthenticated_identities: true, supported_login_providers: {id.example.com: app}}
aws_db_option_group: {name: mysql, engine_name: mysql, major_engine_version: "8.0", option_group_description: app}
aws_rds_cluster_parameter_group: {name: aurora, family: aurora-postgresql15, description: app}
aws_redshift_subnet_group: {name: warehouse, subnet_ids: [<aws_subnet/a.id>, <aws_subnet/b.id>]}
aws_ecs_capacity_provider:
  name: spot
  auto_scaling_group_provider:
    - auto_scaling_group_arn: "arn:aws:autoscaling:eu-west-1:123456789012:autoScalingGroup:1:autoScalingGroupName/a"
      managed_scaling: [{status: ENABLED, target_capacity: 90}]
aws_glue_job:
  {name: etl, role_arn: <aws_iam_role.arn>, glue_version: "4.0", worker_type: G.1X, number_of_workers: 2,
   command: [{script_location: "s3://lake/etl.py", python_version: "3"}], default_arguments: {--job-language: python}}
aws_glue_crawler:
  {name: lake, role: <aws_iam_role.arn>, database_name: lake, s3_target: [{path: "s3://lake/a"}, {path: "s3://lake/b"}],
   configuration: !json {Version: 1, Grouping: {TableGroupingPolicy: CombineCompatibleSchemas}}}
aws_guardduty_detector: {enable: true, finding_publishing_frequency: SIX_HOURS}
aws_kinesis_firehose_delivery_stream:
  import_id: <aws_kinesis_firehose_delivery_stream.arn>
  name: archive
  destination: extended_s3
  extended_s3_configuration:
    - {role_arn: <aws_iam_role.arn>, bucket_arn: <aws_s3_bucket/logs.arn>, prefix: raw/, compression_format: GZIP}
aws_lambda_function_url:
  {function_name: <aws_lambda_function.function_name>, authorization_type: AWS_IAM,
   cors: [{allow_origins: ["*"], allow_methods: [GET, POST]}]}
aws_api_gateway_api_key: {name: partner, description: partner}
aws_api_gateway_usage_plan:
  {name: basic, quota_settings: [{limit: 1000, period: DAY}], throttle_settings: [{burst_limit: 10, rate_limit: 5}]}
aws_resourcegroups_group:
  name: web
  resource_query: [{query: !json {ResourceTypeFilters: ["AWS::EC2::Instance"], TagFilters: [{Key: team,
   Values: [web]}]}}]
aws_service_discovery_private_dns_namespace:
  {import_id: "<aws_service_discovery_private_dns_namespace.id>:<aws_vpc.id>", name: app.internal, vpc: <aws_vpc.id>}
aws_ses_template: {name: welcome, subject: Hello, text: Welcome}
aws_ssm_maintenance_window: {name: patch, schedule: "cron(0 4 ? * SUN *)", duration: 3, cutoff: 1}
aws_backup_plan:
  name: daily
  rule: [{rule_name: daily, target_vault_name: main, schedule: "cron(0 5 * * ? *)", lifecycle: [{delete_after: 30}]}]
aws_batch_job_definition:
  name: report
  type: container
  container_properties: !json {image: busybox, command: [ls], vcpus: 1, memory: 512}
  retry_strategy: [{attempts: 2}]
aws_appconfig_application: {name: web, description: settings}
aws_wafv2_web_acl:
  import_id: <aws_wafv2_web_acl.id>/web/REGIONAL
  name: web
  scope: REGIONAL
  default_action: [{allow: [{}]}]
  visibility_config: [{cloudwatch_metrics_enabled: true, metric_name: web, sampled_requests_enabled: false}]
aws_secretsmanager_secret_policy:
  secret_arn: <aws_secretsmanager_secret.arn>
  policy: !json
    Version: "2012-10-17"
    Statement: [{Effect: Allow, Principal: {AWS: <aws_iam_role.arn>}, Action: ["secretsmanager:*"], Resource: "*"}]
aws_iam_account_password_policy: {minimum_password_length: 14, require_symbols: true, max_password_age: 90}
aws_route53_resolver_rule: {name: corp, domain_name: corp.example.com, rule_type: SYSTEM}
