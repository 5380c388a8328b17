random_id: {import_id: <random_id.id>, byte_length: 8, prefix: app-, keepers: {ami: one}}
random_pet: {import_id: "", length: 3, separator: _, keepers: {ami: one, zone: a}}
random_uuid: {keepers: {ami: one}}
random_bytes: {import_id: <random_bytes.base64>, length: 16}
random_shuffle: {import_id: "", input: [a, b, c], result_count: 2, seed: one}
time_static: {triggers: {ami: one}}
time_offset: {import_id: "<time_offset.id>,0,0,7,0,0,0", offset_days: 7, triggers: {ami: one}}
time_rotating: {import_id: "<time_rotating.id>,5,0,0,0,0", rotation_years: 5}
time_sleep: {import_id: "1s,", create_duration: 1s, triggers: {ami: one}}
tls_private_key: {import_id: "", algorithm: ECDSA, ecdsa_curve: P256}
tls_cert_request:
  {import_id: "", private_key_pem: <tls_private_key.private_key_pem>, dns_names: [a.example.com, b.example.com],
   subject: [{common_name: a.example.com, organization: Example}]}
tls_self_signed_cert:
  {import_id: "", private_key_pem: <tls_private_key.private_key_pem>, validity_period_hours: 87600,
   is_ca_certificate: true,
   allowed_uses: [cert_signing, digital_signature], subject: [{common_name: Example CA}]}
tls_locally_signed_cert:
  {import_id: "", cert_request_pem: <tls_cert_request.cert_request_pem>,
   ca_private_key_pem: <tls_private_key.private_key_pem>,
   ca_cert_pem: <tls_self_signed_cert.cert_pem>, validity_period_hours: 43800, early_renewal_hours: 24,
   allowed_uses: [server_auth, key_encipherment]}
