apiVersion: cloudplatform.gcp.upbound.io/v1beta1
kind: ProjectDefaultServiceAccounts
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: projects/orchard-prod
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: lockdown
  resourceVersion: "3399648"
  uid: dfb72745-6d1c-454a-ad4d-46d63b977af1
spec:
  deletionPolicy: Delete
  forProvider:
    action: DISABLE
    project: orchard-prod
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    action: DISABLE
    id: projects/orchard-prod
    project: orchard-prod
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
