# `computed` is what the cloud would add to the state.
azurerm_resource_group:
  {name: shop, location: westeurope, tags: {team: shop}, computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop}}
azurerm_virtual_network:
  <<: &placed {resource_group_name: shop, location: westeurope}
  name: main
  address_space: [10.0.0.0/16, 10.1.0.0/16]
  dns_servers: [10.0.0.4]
  tags: {team: net}
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/main}
azurerm_subnet:
  name: apps
  resource_group_name: shop
  virtual_network_name: main
  address_prefixes: [10.0.1.0/24]
  service_endpoints: [Microsoft.Storage, Microsoft.Sql]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/main/subnets/apps}
azurerm_public_ip:
  <<: *placed
  name: gate
  allocation_method: Static
  sku: Standard
  zones: ['1', '2']
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/publicIPAddresses/gate}
azurerm_network_security_rule:
  name: web
  resource_group_name: shop
  network_security_group_name: main
  priority: 100
  direction: Inbound
  access: Allow
  protocol: Tcp
  source_port_range: '*'
  destination_port_ranges: ['80', '443']
  source_address_prefix: Internet
  destination_address_prefix: '*'
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/networkSecurityGroups/main/securityRules/web}
azurerm_network_interface:
  <<: *placed
  name: web
  ip_configuration: [{name: first, private_ip_address_allocation: Dynamic, subnet_id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/main/subnets/apps}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/web}
azurerm_dns_a_record:
  name: www
  resource_group_name: shop
  zone_name: example.com
  ttl: 300
  records: [192.0.2.1, 192.0.2.2]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Network/dnsZones/example.com/A/www}
azurerm_storage_account:
  <<: *placed
  name: shopassets
  account_tier: Standard
  account_replication_type: LRS
  access_tier: Hot
  blob_properties: [{versioning_enabled: true, delete_retention_policy: [{days: 7}]}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/shopassets}
azurerm_managed_disk:
  <<: *placed
  name: data
  storage_account_type: Premium_LRS
  create_option: Empty
  disk_size_gb: 128
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Compute/disks/data}
azurerm_key_vault:
  <<: *placed
  name: shop-keys
  tenant_id: 00000000-0000-0000-0000-000000000001
  sku_name: standard
  soft_delete_retention_days: 30
  network_acls: [{bypass: AzureServices, default_action: Deny, ip_rules: [192.0.2.0/24]}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.KeyVault/vaults/shop-keys}
azurerm_user_assigned_identity:
  <<: *placed
  name: web
  tags: {team: web}
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ManagedIdentity/userAssignedIdentities/web}
azurerm_container_registry:
  <<: *placed
  name: shopimages
  sku: Standard
  admin_enabled: true
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ContainerRegistry/registries/shopimages}
azurerm_log_analytics_workspace:
  <<: *placed
  name: shop-logs
  sku: PerGB2018
  retention_in_days: 60
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.OperationalInsights/workspaces/shop-logs}
azurerm_service_plan:
  <<: *placed
  name: web
  os_type: Linux
  sku_name: P1v3
  worker_count: 2
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Web/serverFarms/web}
azurerm_redis_cache:
  <<: *placed
  name: shop-cache
  capacity: 1
  family: C
  sku_name: Standard
  redis_configuration: [{maxmemory_policy: allkeys-lru}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Cache/redis/shop-cache}
azurerm_servicebus_namespace:
  <<: *placed
  name: shop-events
  sku: Standard
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ServiceBus/namespaces/shop-events}
azurerm_servicebus_queue:
  name: orders
  namespace_id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ServiceBus/namespaces/shop-events
  lock_duration: PT1M
  max_delivery_count: 5
  requires_session: true
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ServiceBus/namespaces/shop-events/queues/orders}
azurerm_postgresql_flexible_server:
  <<: *placed
  name: orders
  version: '16'
  sku_name: GP_Standard_D2s_v3
  storage_mb: 65536
  zone: '1'
  administrator_login: shop
  administrator_password: fake-Server-password-1
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.DBforPostgreSQL/flexibleServers/orders}
azurerm_mssql_server:
  <<: *placed
  name: shop-sql
  version: '12.0'
  administrator_login: shop
  administrator_login_password: fake-Server-password-2
  identity: [{type: SystemAssigned}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.Sql/servers/shop-sql}
azurerm_kubernetes_cluster:
  <<: *placed
  name: shop
  dns_prefix: shop
  kubernetes_version: '1.31'
  identity: [{type: SystemAssigned}]
  default_node_pool: [{name: system, vm_size: Standard_D4s_v5, node_count: 3}]
  computed: {id: /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop/providers/Microsoft.ContainerService/managedClusters/shop}
