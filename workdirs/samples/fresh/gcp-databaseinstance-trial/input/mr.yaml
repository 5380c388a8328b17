apiVersion: sql.gcp.upbound.io/v1beta1
kind: DatabaseInstance
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: trial
  creationTimestamp: "2025-09-16T08:00:03Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2025-09-16T08:20:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: trial
  resourceVersion: "8309832"
  uid: cbbe4861-639a-4ebf-95ca-de3965a5ee31
spec:
  deletionPolicy: Delete
  forProvider:
    databaseVersion: MYSQL_8_0
    deletionProtection: false
    region: europe-west4
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    databaseVersion: MYSQL_8_0
    deletionProtection: true
    id: trial
    region: europe-west4
    state: RUNNABLE
  conditions:
  - lastTransitionTime: "2025-09-16T08:20:03Z"
    reason: Deleting
    status: "False"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:59:03Z"
    reason: Finished
    status: "True"
    type: AsyncOperation
  - lastTransitionTime: "2025-09-16T08:21:03Z"
    message: 'destroy failed: Error, failed to delete instance because deletion_protection
      is set to true. Set it to false to proceed with instance deletion: '
    reason: DestroyFailure
    status: "False"
    type: LastAsyncOperation
