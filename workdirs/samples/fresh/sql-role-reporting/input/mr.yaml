apiVersion: postgresql.sql.crossplane.io/v1alpha1
kind: Role
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: reporting
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  managedFields:
  - apiVersion: postgresql.sql.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:forProvider:
          f:connectionLimit: {}
    manager: kubectl-edit
    operation: Update
    time: "2025-09-16T08:05:03Z"
  name: reporting
  resourceVersion: "1688155"
  uid: d891d728-4ddd-47f1-bc49-73c8bdd24a0d
spec:
  deletionPolicy: Delete
  forProvider:
    connectionLimit: 50
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    connectionLimit: 10
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    observedGeneration: 3
    reason: ReconcileSuccess
    status: "True"
    type: Synced
