apiVersion: repo.github.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: tools
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: tools
  resourceVersion: "6436958"
  uid: 0fbb751e-52b4-43fa-9eec-b3e4caed630e
spec:
  deletionPolicy: Delete
  forProvider:
    hasWiki: false
    name: tools
    visibility: private
  managementPolicies:
  - Observe
  - Create
  - Delete
  - LateInitialize
  providerConfigRef:
    name: default
status:
  atProvider:
    hasWiki: true
    id: tools
    name: tools
    visibility: private
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
