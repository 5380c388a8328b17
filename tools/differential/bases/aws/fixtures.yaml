# What the other files refer to. These are applied but never edited, since the recorded samples cover their types.
# A key is a type, with `/variant` if it comes twice. `<key.attribute>` is a reference, `!json` makes a JSON string,
# and `import_id` is for types that are not imported by their id (empty: not at all).
aws_vpc: {cidr_block: 10.0.0.0/16}
aws_vpc/peer: {cidr_block: 10.9.0.0/16}
aws_subnet/a: {vpc_id: <aws_vpc.id>, cidr_block: 10.0.1.0/24, availability_zone: eu-west-1a}
aws_subnet/b: {vpc_id: <aws_vpc.id>, cidr_block: 10.0.2.0/24, availability_zone: eu-west-1b}
aws_security_group/a: {name: a, vpc_id: <aws_vpc.id>}
aws_security_group/b: {name: b, vpc_id: <aws_vpc.id>}
aws_s3_bucket: {bucket: differential-main}
aws_s3_bucket/logs: {bucket: differential-logs}
aws_kms_key: {description: main}
aws_sns_topic: {name: alerts}
aws_sqs_queue: {name: jobs}
# Nothing may send to this queue: moto would try to run the mapped function in Docker.
aws_sqs_queue/idle: {name: idle}
aws_cloudwatch_log_group: {name: /app/main}
aws_ecr_repository: {name: app}
aws_secretsmanager_secret: {name: app}
aws_iam_role:
  name: app
  assume_role_policy: !json
    Version: "2012-10-17"
    Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]
aws_iam_policy:
  name: app
  policy: !json {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}
aws_lambda_function:
  function_name: app
  role: <aws_iam_role.arn>
  package_type: Image
  image_uri: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app:1
