# `computed` is what the cloud would add to the state.
google_compute_network:
  {name: main, auto_create_subnetworks: false, routing_mode: REGIONAL, mtu: 1460, computed: {id: projects/demo/global/networks/main}}
google_compute_subnetwork:
  name: apps
  region: europe-west1
  network: &network projects/demo/global/networks/main
  ip_cidr_range: 10.1.0.0/20
  secondary_ip_range: [{range_name: pods, ip_cidr_range: 10.4.0.0/14}]
  computed: {id: projects/demo/regions/europe-west1/subnetworks/apps, purpose: PRIVATE, stack_type: IPV4_ONLY}
google_compute_firewall:
  name: web
  network: *network
  source_ranges: [10.0.0.0/8]
  target_tags: [web, api]
  allow: [{protocol: tcp, ports: ["80", "443"]}]
  computed: {id: projects/demo/global/firewalls/web, direction: INGRESS}
google_compute_address:
  {name: nat, region: europe-west1, labels: {team: net}, computed: {id: projects/demo/regions/europe-west1/addresses/nat, address: 192.0.2.7, network_tier: PREMIUM}}
google_compute_router:
  {name: main, region: europe-west1, network: *network, bgp: [{asn: 64514}], computed: {id: projects/demo/regions/europe-west1/routers/main}}
google_compute_disk:
  {name: data, zone: europe-west1-b, type: pd-ssd, size: 100, labels: {team: data}, computed: {id: projects/demo/zones/europe-west1-b/disks/data, physical_block_size_bytes: 4096}}
google_compute_health_check:
  {name: web, check_interval_sec: 10, http_health_check: [{port: 8080, request_path: /healthz}], computed: {id: projects/demo/global/healthChecks/web, type: HTTP}}
google_storage_bucket:
  name: demo-assets
  location: EU
  uniform_bucket_level_access: true
  versioning: [{enabled: true}]
  labels: {team: web}
  cors: [{origin: ["https://example.com"], method: [GET, HEAD], max_age_seconds: 600}]
  computed: {id: demo-assets, project: demo, public_access_prevention: inherited}
google_storage_bucket_iam_member:
  {bucket: demo-assets, role: roles/storage.objectViewer, member: "user:reader@example.com", computed: {id: "b/demo-assets/roles/storage.objectViewer/user:reader@example.com"}}
google_service_account:
  {account_id: web-frontend, display_name: Web, description: Serves the shop, computed: {id: projects/demo/serviceAccounts/web-frontend@demo.iam.gserviceaccount.com}}
google_project_iam_custom_role:
  {role_id: reader, title: Reader, permissions: [storage.objects.get, storage.objects.list], computed: {id: projects/demo/roles/reader, project: demo}}
google_pubsub_topic: {name: orders, message_retention_duration: 86400s, labels: {team: shop}, computed: {id: projects/demo/topics/orders}}
google_pubsub_subscription:
  name: billing
  topic: projects/demo/topics/orders
  ack_deadline_seconds: 20
  retry_policy: [{minimum_backoff: 10s, maximum_backoff: 600s}]
  computed: {id: projects/demo/subscriptions/billing}
google_bigquery_dataset:
  {dataset_id: sales, location: EU, description: Sales, default_table_expiration_ms: 3600000, computed: {id: projects/demo/datasets/sales, max_time_travel_hours: "168"}}
google_bigquery_table:
  dataset_id: sales
  table_id: orders
  clustering: [country]
  time_partitioning: [{type: DAY, field: placed}]
  schema: '[{"mode":"REQUIRED","name":"placed","type":"TIMESTAMP"},{"mode":"NULLABLE","name":"country","type":"STRING"}]'
  computed: {id: projects/demo/datasets/sales/tables/orders, type: TABLE, location: EU}
google_dns_managed_zone: {name: shop, dns_name: shop.example.com., description: Shop, computed: {id: projects/demo/managedZones/shop}}
google_dns_record_set:
  {managed_zone: shop, name: www.shop.example.com., type: A, ttl: 300, rrdatas: [192.0.2.1, 192.0.2.2], computed: {id: projects/demo/managedZones/shop/rrsets/www.shop.example.com./A}}
google_kms_crypto_key:
  {name: data, key_ring: projects/demo/locations/europe/keyRings/main, rotation_period: 7776000s, computed: {id: projects/demo/locations/europe/keyRings/main/cryptoKeys/data}}
google_secret_manager_secret:
  {secret_id: login, replication: [{user_managed: [{replicas: [{location: europe-west1}]}]}], annotations: {owner: shop}, computed: {id: projects/demo/secrets/login}}
google_artifact_registry_repository:
  {repository_id: images, location: europe-west1, format: DOCKER, docker_config: [{immutable_tags: true}], computed: {id: projects/demo/locations/europe-west1/repositories/images}}
google_redis_instance:
  {name: cache, region: europe-west1, memory_size_gb: 2, tier: STANDARD_HA, redis_version: REDIS_7_0, redis_configs: {maxmemory-policy: allkeys-lru}, computed: {id: projects/demo/locations/europe-west1/instances/cache}}
google_sql_database_instance:
  name: orders
  region: europe-west1
  database_version: POSTGRES_16
  settings: [{tier: db-custom-2-7680, disk_size: 50, availability_type: REGIONAL, database_flags: [{name: max_connections, value: "200"}]}]
  computed: {id: orders}
google_cloud_run_v2_service:
  name: web
  location: europe-west1
  ingress: INGRESS_TRAFFIC_ALL
  template: [{timeout: 300s, containers: [{image: "images.example.com/web:1.4", env: [{name: MODE, value: live}]}]}]
  computed: {id: projects/demo/locations/europe-west1/services/web}
