apiVersion: rds.aws.upbound.io/v1beta2
kind: Instance
metadata:
  annotations:
    crossplane.io/external-create-failed: '2025-06-03T11:42:19Z'
    crossplane.io/external-create-pending: '2025-06-03T11:42:19Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: tariffs-restore
  resourceVersion: '7731904'
  uid: 29c30db1-adbb-566f-8763-4665eabeffb1
spec:
  deletionPolicy: Delete
  forProvider:
    identifier: tariffs-restore
    instanceClass: db.m5.large
    region: eu-west-2
    restoreToPointInTime:
      sourceDbInstanceIdentifier: tariffs
      useLatestRestorableTime: true
    skipFinalSnapshot: true
    tags:
      crossplane-kind: instance.rds.aws.upbound.io
      crossplane-name: tariffs-restore
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Creating
    status: 'False'
    type: Ready
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: "create failed: async create failed: failed to create the resource: [{0\
      \ creating RDS DB Instance (restore to point-in-time) (tariffs-restore): DBInstanceAlreadyExists:\
      \ DB instance already exists\n\tstatus code: 400, request id: e20742c2-3e78-5dca-ae4c-3becc4fb6e4d\
      \  []}]"
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: "async create failed: failed to create the resource: [{0 creating RDS\
      \ DB Instance (restore to point-in-time) (tariffs-restore): DBInstanceAlreadyExists:\
      \ DB instance already exists\n\tstatus code: 400, request id: e20742c2-3e78-5dca-ae4c-3becc4fb6e4d\
      \  []}]"
    reason: AsyncCreateFailure
    status: 'False'
    type: LastAsyncOperation
