aws_api_gateway_authorizer:
  {import_id: <aws_api_gateway_rest_api.id>/<aws_api_gateway_authorizer.id>, name: users, type: COGNITO_USER_POOLS,
   rest_api_id: <aws_api_gateway_rest_api.id>, provider_arns: [<aws_cognito_user_pool.arn>]}
aws_api_gateway_method:
  {import_id: <aws_api_gateway_rest_api.id>/<aws_api_gateway_resource.id>/GET, http_method: GET, authorization: NONE,
   rest_api_id: <aws_api_gateway_rest_api.id>, resource_id: <aws_api_gateway_resource.id>,
   request_parameters: {method.request.header.Accept: true}}
aws_apigatewayv2_integration:
  {import_id: <aws_apigatewayv2_api.id>/<aws_apigatewayv2_integration.id>, api_id: <aws_apigatewayv2_api.id>,
   integration_type: HTTP_PROXY, integration_method: ANY, integration_uri: "https://a.example.com"}
aws_apigatewayv2_route:
  {import_id: <aws_apigatewayv2_api.id>/<aws_apigatewayv2_route.id>, api_id: <aws_apigatewayv2_api.id>,
   route_key: GET /orders}
aws_apigatewayv2_stage:
  {import_id: <aws_apigatewayv2_api.id>/live, api_id: <aws_apigatewayv2_api.id>, name: live, auto_deploy: true,
   default_route_settings: [{throttling_burst_limit: 50, throttling_rate_limit: 100}]}
aws_appsync_graphql_api: {name: orders, authentication_type: API_KEY, xray_enabled: true}
aws_autoscaling_schedule:
  {import_id: web/night, scheduled_action_name: night, autoscaling_group_name: <aws_autoscaling_group.name>,
   min_size: 0, max_size: 1, desired_capacity: 0, recurrence: "0 20 * * *"}
aws_cloudwatch_event_archive: {name: orders, event_source_arn: <aws_cloudwatch_event_bus.arn>, retention_days: 7}
aws_cloudwatch_log_subscription_filter:
  {import_id: /app/main|all, name: all, log_group_name: <aws_cloudwatch_log_group.name>, filter_pattern: ERROR,
   destination_arn: <aws_lambda_function.arn>}
aws_cognito_user_group:
  {import_id: <aws_cognito_user_pool.id>/staff, name: staff, user_pool_id: <aws_cognito_user_pool.id>, precedence: 1}
aws_cognito_resource_server:
  {import_id: <aws_cognito_user_pool.id>|orders, identifier: orders, name: orders,
   user_pool_id: <aws_cognito_user_pool.id>, scope: [{scope_name: read, scope_description: Read orders}]}
aws_dax_cluster:
  {cluster_name: cache, iam_role_arn: <aws_iam_role.arn>, node_type: dax.t3.small, replication_factor: 1}
aws_ec2_transit_gateway_vpc_attachment:
  {transit_gateway_id: <aws_ec2_transit_gateway.id>, vpc_id: <aws_vpc.id>, subnet_ids: [<aws_subnet/a.id>]}
aws_efs_file_system_policy:
  file_system_id: <aws_efs_file_system.id>
  policy: !json
    Version: "2012-10-17"
    Statement: [{Effect: Allow, Principal: {AWS: "*"}, Action: ["elasticfilesystem:ClientMount"], Resource: "*"}]
aws_eks_fargate_profile:
  {cluster_name: <aws_eks_cluster.name>, fargate_profile_name: jobs, pod_execution_role_arn: <aws_iam_role.arn>,
   subnet_ids: [<aws_subnet/a.id>], selector: [{namespace: jobs, labels: {run: fargate}}, {namespace: batch}]}
aws_glue_trigger: {name: nightly, type: ON_DEMAND, actions: [{job_name: <aws_glue_job.name>, timeout: 60}]}
aws_iam_group_policy:
  name: read
  group: <aws_iam_group.name>
  policy: !json {Version: "2012-10-17", Statement: [{Effect: Allow, Action: ["ec2:Describe*"], Resource: "*"}]}
aws_iam_user_login_profile: {user: <aws_iam_user.name>, password_length: 24}
aws_kms_grant:
  {name: app, key_id: <aws_kms_key.key_id>, grantee_principal: <aws_iam_role.arn>, operations: [Encrypt, Decrypt],
   constraints: [{encryption_context_equals: {team: web}}]}
aws_lambda_alias:
  {import_id: app/live, name: live, function_name: <aws_lambda_function.function_name>, function_version: $LATEST}
aws_lb_target_group_attachment:
  {import_id: "", target_group_arn: <aws_lb_target_group.arn>, target_id: 10.0.1.9, port: 80}
aws_s3_bucket_acl: {bucket: <aws_s3_bucket/logs.id>, acl: log-delivery-write}
aws_s3_bucket_accelerate_configuration: {bucket: <aws_s3_bucket.id>, status: Enabled}
aws_ses_domain_identity: {domain: example.com}
aws_vpn_connection:
  {customer_gateway_id: <aws_customer_gateway.id>, vpn_gateway_id: <aws_vpn_gateway.id>, type: ipsec.1}
aws_wafv2_regex_pattern_set:
  {import_id: <aws_wafv2_regex_pattern_set.id>/bots/REGIONAL, name: bots, scope: REGIONAL,
   regular_expression: [{regex_string: crawler}, {regex_string: spider}]}
