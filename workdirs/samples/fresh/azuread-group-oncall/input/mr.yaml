apiVersion: groups.azuread.upbound.io/v1beta1
kind: Group
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:50:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:50:03Z"
    crossplane.io/external-name: 8a9fd7df-da80-4921-bdc4-079f9a528ce8
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: oncall
  resourceVersion: "4698353"
  uid: ffd5e8fc-fa0e-4a9b-986a-b10ddee8244b
spec:
  deletionPolicy: Delete
  forProvider:
    displayName: oncall
    securityEnabled: true
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    name: default
status:
  atProvider:
    displayName: oncall
    id: 8a9fd7df-da80-4921-bdc4-079f9a528ce8
    securityEnabled: true
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
