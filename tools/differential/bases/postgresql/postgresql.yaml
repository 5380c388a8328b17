postgresql_role/owner: {name: shop_owner, login: true, password: fake-owner-password, connection_limit: 20, search_path: [shop, public]}
postgresql_role/group: {name: readers, inherit: false, valid_until: infinity, statement_timeout: 30000}
postgresql_role/member: {name: analyst, login: true, create_database: true, roles: [<postgresql_role/group.name>]}
postgresql_role/plain: {name: auditor}
postgresql_database/plain: {name: reports}
postgresql_database/full:
  {name: shop, owner: <postgresql_role/owner.name>, template: template0, encoding: UTF8, lc_collate: C, lc_ctype: C, connection_limit: 50}
postgresql_schema: {name: sales, database: <postgresql_database/full.name>, owner: <postgresql_role/owner.name>, import_id: shop.sales}
postgresql_extension: {name: pg_trgm, database: <postgresql_database/full.name>}
postgresql_grant/schema:
  {database: <postgresql_database/full.name>, role: <postgresql_role/group.name>, schema: <postgresql_schema.name>, object_type: schema, privileges: [USAGE, CREATE], import_id: ""}
postgresql_grant/database:
  {database: <postgresql_database/full.name>, role: <postgresql_role/member.name>, object_type: database, privileges: [CONNECT], import_id: ""}
postgresql_grant_role: {role: <postgresql_role/plain.name>, grant_role: pg_monitor, with_admin_option: true, import_id: ""}
postgresql_default_privileges:
  database: <postgresql_database/full.name>
  schema: <postgresql_schema.name>
  owner: <postgresql_role/owner.name>
  role: <postgresql_role/group.name>
  object_type: table
  privileges: [SELECT, INSERT]
  import_id: ""
postgresql_function:
  {name: increment, arg: [{name: i, type: integer}], returns: integer, language: plpgsql, body: "BEGIN\n  RETURN i + 1;\nEND;"}
postgresql_publication: {name: changes, database: <postgresql_database/plain.name>, all_tables: true, publish_param: [insert, update]}
postgresql_physical_replication_slot: {name: standby}
postgresql_extension/fdw: {name: postgres_fdw}
postgresql_server: {server_name: remote, fdw_name: <postgresql_extension/fdw.name>, options: {host: 127.0.0.1, port: "9", dbname: remote}}
postgresql_user_mapping:
  {server_name: <postgresql_server.server_name>, user_name: <postgresql_role/owner.name>, options: {user: remote, password: fake-remote-password}}
