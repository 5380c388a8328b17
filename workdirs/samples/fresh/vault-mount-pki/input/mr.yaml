apiVersion: vault.vault.upbound.io/v1alpha1
kind: Mount
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:41:10Z"
    crossplane.io/external-create-succeeded: "2025-09-16T10:00:04+02:00"
    crossplane.io/external-name: pki
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: pki
  resourceVersion: "5481955"
  uid: 6e2168e9-c1f0-42f5-9944-6cd9fd583e06
spec:
  deletionPolicy: Delete
  forProvider:
    path: pki
    type: pki
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: pki
    path: pki
    type: pki
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
