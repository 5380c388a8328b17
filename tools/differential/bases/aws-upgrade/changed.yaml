# Types that the upgrade guide of aws 6 names, with and without what it says has changed. They may refer to ../aws.
aws_eip/vpc: {vpc: true}
aws_eip/domain: {domain: vpc}
aws_flow_log/group-name:
  {vpc_id: <aws_vpc.id>, traffic_type: ALL, log_group_name: <aws_cloudwatch_log_group.name>,
   iam_role_arn: <aws_iam_role.arn>}
aws_flow_log/destination:
  {vpc_id: <aws_vpc/peer.id>, traffic_type: ALL, log_destination_type: s3, log_destination: <aws_s3_bucket/logs.arn>}
aws_instance/plain: {ami: ami-12c6146b, instance_type: t3.micro, subnet_id: <aws_subnet/a.id>}
aws_instance/user-data: {ami: ami-12c6146b, instance_type: t3.micro, subnet_id: <aws_subnet/a.id>, user_data: echo hello}
aws_launch_template/gpu: {name: gpu, elastic_gpu_specifications: [{type: eg1.medium}]}
aws_launch_template/inference: {name: inference, elastic_inference_accelerator: [{type: eia2.medium}]}
aws_launch_template/flags:
  {name: flags, ebs_optimized: "true", network_interfaces: [{associate_public_ip_address: "false"}]}
aws_ecs_task_definition/accelerated:
  family: accelerated
  container_definitions: '[{"name":"app","image":"app:1","memory":128,"essential":true}]'
  inference_accelerator: [{device_name: one, device_type: eia2.medium}]
aws_ecs_task_definition/plain:
  {family: plain, container_definitions: '[{"name":"app","image":"app:1","memory":128,"essential":true}]'}
aws_batch_compute_environment/named:
  {compute_environment_name: jobs, type: UNMANAGED, service_role: <aws_iam_role.arn>}
aws_api_gateway_integration/mock:
  {rest_api_id: <aws_api_gateway_rest_api.id>, resource_id: <aws_api_gateway_resource.id>,
   http_method: <aws_api_gateway_method.http_method>, type: MOCK}
aws_api_gateway_deployment/staged: {rest_api_id: <aws_api_gateway_integration/mock.rest_api_id>, stage_name: live}
aws_api_gateway_deployment/plain: {rest_api_id: <aws_api_gateway_integration/mock.rest_api_id>, description: next}
aws_guardduty_detector/sources: {enable: true, datasources: [{s3_logs: [{enable: true}]}]}
aws_cognito_user/staff: {user_pool_id: <aws_cognito_user_pool.id>, username: someone}
aws_cognito_user_in_group/staff:
  {user_pool_id: <aws_cognito_user_pool.id>, username: <aws_cognito_user/staff.username>,
   group_name: <aws_cognito_user_group.name>}
aws_db_instance/plain:
  {identifier: plain, engine: postgres, instance_class: db.t3.micro, allocated_storage: 20, username: app,
   password: fake-password-1, skip_final_snapshot: true}
aws_sagemaker_notebook_instance/accelerated:
  {name: notes, role_arn: <aws_iam_role.arn>, instance_type: ml.t2.medium, accelerator_types: [ml.eia1.medium]}
