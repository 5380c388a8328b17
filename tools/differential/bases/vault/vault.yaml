vault_mount/kv: {path: apps, type: kv, description: Application secrets, options: {version: "1"}, default_lease_ttl_seconds: 3600}
vault_mount/pki: {path: pki, type: pki, max_lease_ttl_seconds: 864000, audit_non_hmac_request_keys: [common_name, ttl]}
vault_mount/transit: {path: transit, type: transit}
vault_mount/database: {path: database, type: database}
vault_mount/ssh: {path: ssh, type: ssh}
vault_policy: {name: readers, policy: "path \"apps/*\" {\n  capabilities = [\"read\"]\n}\n"}
vault_password_policy: {name: long, policy: "length = 20\nrule \"charset\" {\n  charset = \"abcdefgh\"\n}\n"}
vault_auth_backend/approle: {type: approle, path: machines, description: Machines}
vault_auth_backend/kubernetes: {type: kubernetes, path: cluster, tune: [{default_lease_ttl: 1h, max_lease_ttl: 24h, listing_visibility: unauth, token_type: default-service, audit_non_hmac_request_keys: [], audit_non_hmac_response_keys: [], passthrough_request_headers: [], allowed_response_headers: []}]}
vault_approle_auth_backend_role:
  {backend: <vault_auth_backend/approle.path>, role_name: ci, token_policies: [default, readers], token_ttl: 600, secret_id_bound_cidrs: [10.0.0.0/8]}
vault_kubernetes_auth_backend_role:
  backend: <vault_auth_backend/kubernetes.path>
  role_name: web
  bound_service_account_names: [web, worker]
  bound_service_account_namespaces: [shop]
  token_ttl: 3600
vault_jwt_auth_backend:
  {path: jwt, bound_issuer: "https://issuer.example.com", jwt_validation_pubkeys: ["-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE=\n-----END PUBLIC KEY-----"]}
vault_jwt_auth_backend_role:
  {backend: <vault_jwt_auth_backend.path>, role_name: deploy, role_type: jwt, user_claim: sub, bound_audiences: [vault], bound_claims: {ref: main}, token_policies: [readers]}
vault_ldap_auth_backend:
  {path: ldap, url: "ldap://127.0.0.1:9", userdn: "ou=people,dc=example,dc=com", userattr: uid, binddn: "cn=vault", bindpass: fake-bind-password, groupdn: "ou=groups,dc=example,dc=com"}
vault_ldap_auth_backend_group: {backend: <vault_ldap_auth_backend.path>, groupname: admins, policies: [readers]}
vault_token_auth_backend_role: {role_name: batch, allowed_policies: [readers], orphan: true, token_period: 86400}
vault_generic_secret: {path: <vault_mount/kv.path>/shop, data_json: !json {user: shop, password: fake-shop-password}}
vault_kv_secret: {path: <vault_mount/kv.path>/mail, data_json: !json {token: fake-mail-token}}
vault_kv_secret_v2:
  {mount: secret, name: billing, data_json: !json {key: fake-billing-key, port: "5432"}, custom_metadata: [{max_versions: 5, data: {owner: billing}}]}
vault_pki_secret_backend_role:
  {backend: <vault_mount/pki.path>, name: web, allowed_domains: [example.com, example.org], allow_subdomains: true, key_type: rsa, key_bits: 2048, ttl: "3600"}
vault_pki_secret_backend_config_urls: {backend: <vault_mount/pki.path>, issuing_certificates: ["https://pki.example.com/ca"]}
vault_transit_secret_backend_key: {backend: <vault_mount/transit.path>, name: orders, type: aes256-gcm96, deletion_allowed: true}
vault_database_secret_backend_connection:
  backend: <vault_mount/database.path>
  name: orders
  verify_connection: false
  allowed_roles: [reader, writer]
  postgresql: [{connection_url: "postgresql://{{username}}:{{password}}@127.0.0.1:9/orders", username: vault, password: fake-database-password}]
vault_database_secret_backend_role:
  {backend: <vault_mount/database.path>, name: reader, db_name: <vault_database_secret_backend_connection.name>, creation_statements: ["CREATE ROLE \"{{name}}\";"], default_ttl: 3600}
vault_ssh_secret_backend_role: {backend: <vault_mount/ssh.path>, name: ops, key_type: ca, allow_user_certificates: true, allowed_users: "ops,root", ttl: "1800"}
vault_identity_entity: {name: shop, policies: [readers], metadata: {team: shop}}
vault_identity_group: {name: staff, type: internal, policies: [readers, default], member_entity_ids: [<vault_identity_entity.id>]}
vault_identity_entity_alias: {name: shop-ci, canonical_id: <vault_identity_entity.id>, mount_accessor: <vault_auth_backend/approle.accessor>}
vault_identity_oidc_key: {name: main, algorithm: RS256, rotation_period: 86400}
vault_quota_rate_limit: {name: apps, path: <vault_mount/kv.path>/, rate: 1000}
