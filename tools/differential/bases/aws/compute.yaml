aws_launch_template:
  name: web
  image_id: ami-12c6146b
  instance_type: t3.micro
  user_data: IyEvYmluL3No
  vpc_security_group_ids: [<aws_security_group/a.id>, <aws_security_group/b.id>]
  block_device_mappings: [{device_name: /dev/xvda, ebs: [{volume_size: 20, volume_type: gp3, encrypted: "true"}]}]
  metadata_options: [{http_tokens: required, http_endpoint: enabled}]
  tag_specifications: [{resource_type: instance, tags: {Name: web}}]
aws_autoscaling_group:
  name: web
  min_size: 0
  max_size: 3
  desired_capacity: 0
  wait_for_capacity_timeout: "0"
  vpc_zone_identifier: [<aws_subnet/a.id>, <aws_subnet/b.id>]
  launch_template: [{id: <aws_launch_template.id>, version: $Latest}]
  tag: [{key: Name, value: web, propagate_at_launch: true}, {key: team, value: web, propagate_at_launch: false}]
aws_autoscaling_policy:
  import_id: web/cpu
  name: cpu
  autoscaling_group_name: <aws_autoscaling_group.name>
  policy_type: TargetTrackingScaling
  target_tracking_configuration:
    - {target_value: 60, predefined_metric_specification: [{predefined_metric_type: ASGAverageCPUUtilization}]}
aws_eks_cluster:
  name: main
  role_arn: <aws_iam_role.arn>
  version: "1.30"
  enabled_cluster_log_types: [api, audit]
  vpc_config: [{subnet_ids: [<aws_subnet/a.id>, <aws_subnet/b.id>], endpoint_private_access: true}]
aws_eks_node_group:
  cluster_name: <aws_eks_cluster.name>
  node_group_name: workers
  node_role_arn: <aws_iam_role.arn>
  subnet_ids: [<aws_subnet/a.id>, <aws_subnet/b.id>]
  instance_types: [t3.large, t3a.large]
  labels: {pool: general}
  scaling_config: [{min_size: 1, max_size: 5, desired_size: 2}]
  taint: [{key: dedicated, value: batch, effect: NO_SCHEDULE}]
aws_lambda_permission:
  {import_id: app/sns, function_name: <aws_lambda_function.function_name>, statement_id: sns,
   action: "lambda:InvokeFunction", principal: sns.amazonaws.com, source_arn: <aws_sns_topic.arn>}
aws_lambda_event_source_mapping:
  {function_name: <aws_lambda_function.arn>, event_source_arn: <aws_sqs_queue/idle.arn>, batch_size: 5}
aws_api_gateway_rest_api:
  {name: orders, description: orders, endpoint_configuration: [{types: [REGIONAL]}], binary_media_types: [image/png]}
aws_api_gateway_resource:
  {import_id: <aws_api_gateway_rest_api.id>/<aws_api_gateway_resource.id>, rest_api_id: <aws_api_gateway_rest_api.id>,
   parent_id: <aws_api_gateway_rest_api.root_resource_id>, path_part: orders}
aws_apigatewayv2_api:
  {name: http, protocol_type: HTTP,
   cors_configuration: [{allow_methods: [GET, POST], allow_origins: ["https://a.example.com"], max_age: 300}]}
aws_sns_topic_subscription:
  {topic_arn: <aws_sns_topic.arn>, protocol: sqs, endpoint: <aws_sqs_queue.arn>, raw_message_delivery: true,
   filter_policy: !json {kind: [order, refund]}}
aws_sns_topic_policy:
  arn: <aws_sns_topic.arn>
  policy: !json
    Version: "2012-10-17"
    Statement: [{Effect: Allow, Principal: {Service: [events.amazonaws.com]}, Action: "sns:Publish", Resource: "*"}]
aws_cloudwatch_metric_alarm:
  {alarm_name: cpu, comparison_operator: GreaterThanThreshold, evaluation_periods: 2, metric_name: CPUUtilization,
   namespace: AWS/EC2, period: 120, statistic: Average, threshold: 80.5, dimensions: {AutoScalingGroupName: web},
   alarm_actions: [<aws_sns_topic.arn>]}
aws_cloudwatch_dashboard:
  {dashboard_name: main, dashboard_body: !json {widgets: [{type: text, width: 6, properties: {markdown: hello}}]}}
aws_cloudwatch_log_metric_filter:
  {import_id: "/app/main:errors", name: errors, pattern: ERROR, log_group_name: <aws_cloudwatch_log_group.name>,
   metric_transformation: [{name: Errors, namespace: App, value: "1"}]}
aws_cloudwatch_event_bus: {name: orders, tags: {team: orders}}
aws_cloudwatch_event_rule:
  {name: ec2, description: changes, event_pattern: !json {source: [aws.ec2, aws.ecs], detail: {state: [running]}}}
aws_cloudwatch_event_target:
  import_id: ec2/jobs
  rule: <aws_cloudwatch_event_rule.name>
  target_id: jobs
  arn: <aws_sqs_queue.arn>
  input_transformer: [{input_paths: {state: $.detail.state}, input_template: '"changed"'}]
  retry_policy: [{maximum_retry_attempts: 3, maximum_event_age_in_seconds: 600}]
aws_scheduler_schedule:
  {name: nightly, schedule_expression: rate(1 day), flexible_time_window: [{mode: "OFF"}],
   target: [{arn: <aws_sqs_queue.arn>, role_arn: <aws_iam_role.arn>, input: !json {job: nightly}}]}
aws_ssm_document:
  name: hello
  document_type: Command
  content: !json
    {schemaVersion: "2.2", description: hello,
     mainSteps: [{action: "aws:runShellScript", name: run, inputs: {runCommand: [date]}}]}
