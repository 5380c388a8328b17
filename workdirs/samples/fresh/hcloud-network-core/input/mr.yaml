apiVersion: network.hcloud.crossplane.io/v1alpha1
kind: Network
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: "4410992"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: core
  resourceVersion: "3778323"
  uid: 565c83d7-8127-4a0c-8f9a-bb1931bc9059
spec:
  deletionPolicy: Delete
  forProvider:
    ipRange: 10.0.0.0/16
    name: core
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: "4410387"
    ipRange: 10.0.0.0/16
    name: core
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
