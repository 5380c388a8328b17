apiVersion: postgresql.sql.crossplane.io/v1alpha1
kind: Database
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: preview
  creationTimestamp: "2025-09-16T08:00:03Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2025-09-16T08:44:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: preview
  resourceVersion: "12070433"
  uid: 675de7ee-49ee-4a67-9ff3-493d64bd4bb1
spec:
  deletionPolicy: Delete
  forProvider:
    owner: preview
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'connect failed: cannot get ProviderConfig: ProviderConfig.postgresql.sql.crossplane.io
      "default" not found'
    reason: ReconcileError
    status: "False"
    type: Synced
