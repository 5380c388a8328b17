apiVersion: dns.cloudflare.upbound.io/v1alpha1
kind: Record
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: www
  resourceVersion: "7588217"
  uid: 32a0de1a-98e6-41dc-a38f-cc54bf228dc0
spec:
  deletionPolicy: Delete
  forProvider:
    name: www
    type: CNAME
    value: edge.example.net
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: 5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f
    name: www
    type: CNAME
    value: edge.example.net
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run refresh: refresh failed: Resource instance
      managed by newer provider version: The current state of cloudflare_record.www
      was created by a newer provider version than is currently selected. Upgrade
      the cloudflare provider to work with this state.'
    reason: ReconcileError
    status: "False"
    type: Synced
