aws_s3_bucket_versioning: {bucket: <aws_s3_bucket.id>, versioning_configuration: [{status: Enabled}]}
aws_s3_bucket_public_access_block: {bucket: <aws_s3_bucket.id>, block_public_acls: true, ignore_public_acls: true}
aws_s3_bucket_ownership_controls: {bucket: <aws_s3_bucket.id>, rule: [{object_ownership: BucketOwnerPreferred}]}
aws_s3_bucket_policy:
  bucket: <aws_s3_bucket/logs.id>
  policy: !json
    Version: "2012-10-17"
    Statement:
      - {Sid: All, Effect: Allow, Principal: "*", Action: ["s3:*"], Resource: ["<aws_s3_bucket/logs.arn>/*"]}
      - {Sid: List, Effect: Allow, Principal: {AWS: <aws_iam_role.arn>},
         Action: ["s3:ListBucket", "s3:GetBucketLocation"], Resource: <aws_s3_bucket/logs.arn>}
aws_s3_bucket_server_side_encryption_configuration:
  bucket: <aws_s3_bucket/logs.id>
  rule:
    - bucket_key_enabled: true
      apply_server_side_encryption_by_default: [{sse_algorithm: "aws:kms", kms_master_key_id: <aws_kms_key.arn>}]
aws_s3_bucket_cors_configuration:
  bucket: <aws_s3_bucket.id>
  cors_rule:
    - {allowed_methods: [GET, PUT], allowed_origins: ["https://a.example.com"], max_age_seconds: 300}
    - {allowed_methods: [GET], allowed_origins: ["*"], allowed_headers: [Range]}
aws_s3_bucket_lifecycle_configuration:
  bucket: <aws_s3_bucket.id>
  transition_default_minimum_object_size: all_storage_classes_128K
  rule:
    - {id: logs, status: Enabled, filter: [{prefix: logs/}], expiration: [{days: 90}],
       transition: [{days: 30, storage_class: STANDARD_IA}]}
    - {id: tmp, status: Enabled, filter: [{prefix: tmp/}], expiration: [{days: 7}]}
aws_s3_bucket_website_configuration:
  {bucket: <aws_s3_bucket.id>, index_document: [{suffix: index.html}], error_document: [{key: error.html}]}
aws_s3_bucket_notification:
  bucket: <aws_s3_bucket.id>
  queue: [{id: new, queue_arn: <aws_sqs_queue.arn>, events: ["s3:ObjectCreated:*"], filter_suffix: .log}]
aws_s3_object:
  {import_id: <aws_s3_bucket.id>/app.json, bucket: <aws_s3_bucket.id>, key: app.json, content: hello,
   content_type: text/plain, metadata: {owner: web}}
aws_efs_file_system:
  {creation_token: shared, encrypted: true, lifecycle_policy: [{transition_to_ia: AFTER_30_DAYS}], tags: {Name: shared}}
aws_efs_mount_target:
  {file_system_id: <aws_efs_file_system.id>, subnet_id: <aws_subnet/a.id>, security_groups: [<aws_security_group/a.id>]}
aws_efs_access_point:
  file_system_id: <aws_efs_file_system.id>
  posix_user: [{uid: 1000, gid: 1000}]
  root_directory: [{path: /app, creation_info: [{owner_uid: 1000, owner_gid: 1000, permissions: "755"}]}]
aws_db_subnet_group: {name: main, subnet_ids: [<aws_subnet/a.id>, <aws_subnet/b.id>], tags: {team: data}}
aws_db_parameter_group:
  {name: main, family: postgres15,
   parameter: [{name: log_connections, value: "1"}, {name: work_mem, value: "8192", apply_method: immediate}]}
aws_rds_cluster:
  {cluster_identifier: main, engine: aurora-postgresql, engine_version: "15.4", master_username: app,
   master_password: fake-password-1, database_name: app, skip_final_snapshot: true, storage_encrypted: true,
   kms_key_id: <aws_kms_key.arn>, backup_retention_period: 7, db_subnet_group_name: <aws_db_subnet_group.name>}
aws_elasticache_subnet_group: {name: cache, subnet_ids: [<aws_subnet/a.id>, <aws_subnet/b.id>]}
aws_elasticache_user:
  {user_id: app, user_name: app, engine: redis, access_string: on ~* +@all, passwords: [fake-password-0123456789]}
aws_kinesis_stream:
  {import_id: events, name: events, shard_count: 2, retention_period: 48,
   shard_level_metrics: [IncomingBytes, OutgoingBytes], stream_mode_details: [{stream_mode: PROVISIONED}]}
aws_glue_catalog_database: {name: lake, description: lake, parameters: {owner: data}}
aws_glue_catalog_table:
  name: events
  database_name: <aws_glue_catalog_database.name>
  table_type: EXTERNAL_TABLE
  parameters: {classification: parquet}
  partition_keys: [{name: day, type: string}]
  storage_descriptor:
    - {location: "s3://lake/events", columns: [{name: id, type: string}, {name: size, type: int}],
       ser_de_info: [{name: events, serialization_library: parquet}]}
aws_backup_vault: {name: main, kms_key_arn: <aws_kms_key.arn>}
aws_ecr_lifecycle_policy:
  repository: <aws_ecr_repository.name>
  policy: !json
    rules:
      - {rulePriority: 1, description: old, action: {type: expire},
         selection: {tagStatus: tagged, tagPrefixList: [dev, test], countType: imageCountMoreThan, countNumber: 30}}
      - {rulePriority: 2, description: rest, action: {type: expire},
         selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 90}}
aws_ecr_repository_policy:
  repository: <aws_ecr_repository.name>
  policy: !json
    Version: "2012-10-17"
    Statement: [{Sid: Pull, Effect: Allow, Principal: "*", Action: ["ecr:BatchGetImage", "ecr:ListImages"]}]
