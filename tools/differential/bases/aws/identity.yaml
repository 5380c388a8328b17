aws_iam_user: {name: deploy, path: /ci/, force_destroy: true, tags: {team: ci}}
aws_iam_group: {name: admins}
aws_iam_access_key: {user: <aws_iam_user.name>}
aws_iam_instance_profile: {name: app, role: <aws_iam_role.name>}
aws_iam_role_policy:
  name: inline
  role: <aws_iam_role.name>
  policy: !json
    Version: "2012-10-17"
    Statement:
      - {Effect: Allow, Action: ["s3:GetObject", "s3:PutObject"], Resource: "*"}
      - {Effect: Deny, Action: "s3:*", Resource: "*", Condition: {Bool: {"aws:SecureTransport": "false"}}}
aws_iam_role_policy_attachment:
  {import_id: app/<aws_iam_policy.arn>, role: <aws_iam_role.name>, policy_arn: <aws_iam_policy.arn>}
aws_iam_user_group_membership: {import_id: deploy/admins, user: <aws_iam_user.name>, groups: [<aws_iam_group.name>]}
aws_iam_openid_connect_provider:
  {url: "https://oidc.example.com", client_id_list: [sts.amazonaws.com, app],
   thumbprint_list: [9e99a48a9960b14926bb7f3b02e22da2b0ab7280]}
aws_kms_alias: {name: alias/app, target_key_id: <aws_kms_key.key_id>}
aws_secretsmanager_secret_version:
  {secret_id: <aws_secretsmanager_secret.id>, secret_string: !json {user: app, password: fake-password-2}}
aws_cognito_user_pool:
  name: users
  auto_verified_attributes: [email]
  password_policy: [{minimum_length: 12, require_numbers: true, temporary_password_validity_days: 7}]
  account_recovery_setting: [{recovery_mechanism: [{name: verified_email, priority: 1}]}]
  tags: {team: web}
aws_cognito_user_pool_client:
  {import_id: <aws_cognito_user_pool.id>/<aws_cognito_user_pool_client.id>, name: web,
   user_pool_id: <aws_cognito_user_pool.id>, generate_secret: true, refresh_token_validity: 20,
   callback_urls: ["https://a.example.com", "https://b.example.com"],
   explicit_auth_flows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]}
