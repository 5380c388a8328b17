apiVersion: billing.gcp.upbound.io/v1beta1
kind: Budget
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 92eb5ffe-e6ae-4fec-bad7-1c777531578f
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: monthly
  resourceVersion: "11562065"
  uid: 2f4d7028-71c3-4594-af9b-8a04f8f193b0
spec:
  deletionPolicy: Delete
  forProvider:
    budgetFilter:
    - projects:
      - projects/orchard-prod
    displayName: monthly
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    budgetFilter:
    - creditTypesTreatment: INCLUDE_ALL_CREDITS
      projects:
      - projects/480011223344
    displayName: monthly
    id: billingAccounts/000000-AAAAAA-111111/budgets/92eb5ffe-e6ae-4fec-bad7-1c777531578f
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
