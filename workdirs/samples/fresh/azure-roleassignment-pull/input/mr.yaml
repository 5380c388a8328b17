apiVersion: authorization.azure.upbound.io/v1beta1
kind: RoleAssignment
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: pull
  resourceVersion: "16469696"
  uid: d2454f75-e872-44b4-95d5-6070261591b1
spec:
  deletionPolicy: Delete
  forProvider:
    principalId: 0cc175b9-c0f1-46a8-b1c3-99e269772661
    roleDefinitionName: AcrPull
    scope: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    name: default
status:
  atProvider:
    id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/providers/Microsoft.Authorization/roleAssignments/4a8a08f0-9d37-4737-9564-9038408b5f33
    principalId: 0cc175b9-c0f1-46a8-b1c3-99e269772661
    roleDefinitionName: AcrPull
    scope: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
