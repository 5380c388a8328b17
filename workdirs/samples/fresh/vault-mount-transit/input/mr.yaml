apiVersion: vault.vault.upbound.io/v1alpha1
kind: Mount
metadata:
  annotations:
    crossplane.io/external-create-failed: "2025-09-16T08:00:04Z"
    crossplane.io/external-create-pending: "2025-09-16T08:00:08Z"
    crossplane.io/external-create-succeeded: "2025-09-16T03:00:09-05:00"
    crossplane.io/external-name: transit
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: transit
  resourceVersion: "7592068"
  uid: 407eb752-5761-4bb6-b80d-8332f5e74df0
spec:
  deletionPolicy: Delete
  forProvider:
    path: transit
    type: transit
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: transit
    path: transit
    type: transit
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
