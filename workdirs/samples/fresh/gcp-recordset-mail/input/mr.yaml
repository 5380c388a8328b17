apiVersion: dns.gcp.upbound.io/v1beta2
kind: RecordSet
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: projects/orchard-prod/managedZones/public/rrsets/mail.example.org./AAAA
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: mail-v6
  resourceVersion: "13814046"
  uid: adc159e8-afdb-4266-a398-b6f92f67cc50
spec:
  deletionPolicy: Delete
  forProvider:
    managedZone: public
    name: mail.example.org.
    rrdatas:
    - 2001:0db8:0000:0000:0000:0000:0000:0025
    ttl: 300
    type: AAAA
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/managedZones/public/rrsets/mail.example.org./AAAA
    managedZone: public
    name: mail.example.org.
    rrdatas:
    - 2001:db8::25
    ttl: 300
    type: AAAA
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
