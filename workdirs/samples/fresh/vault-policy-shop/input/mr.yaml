apiVersion: vault.vault.upbound.io/v1alpha1
kind: Policy
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: shop-read
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: shop-read
  resourceVersion: "16418080"
  uid: 96b089b6-de5e-4b12-a8b4-7d30be3ab5ba
spec:
  deletionPolicy: Delete
  forProvider:
    name: shop-read
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: shop-read
    name: shop-read
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: failed to observe the resource: [{0 no vault token set
      on Client  []}]'
    reason: ReconcileError
    status: "False"
    type: Synced
