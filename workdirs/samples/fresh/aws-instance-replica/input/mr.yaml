apiVersion: rds.aws.upbound.io/v1beta1
kind: Instance
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: routes-replica
    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"rds.aws.upbound.io/v1beta1","kind":"Instance","metadata":{"name":"routes-replica"},"spec":{"forProvider":{"instanceClass":"db.t3.medium","region":"eu-west-2","replicateSourceDb":"routes-main","skipFinalSnapshot":true}}}

      '
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: routes-replica
  resourceVersion: '7731904'
  uid: 7a1976a0-fd2e-584b-8a6f-1096f3e80b37
spec:
  deletionPolicy: Delete
  forProvider:
    allocatedStorage: 40
    engine: postgres
    engineVersion: '14.7'
    instanceClass: db.t3.medium
    port: 5432
    region: eu-west-2
    replicateSourceDb: routes-main
    skipFinalSnapshot: true
    storageType: gp2
    tags:
      crossplane-kind: instance.rds.aws.upbound.io
      crossplane-name: routes-replica
      crossplane-providerconfig: default
    username: routes
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    allocatedStorage: 40
    arn: arn:aws:rds:eu-west-2:483920175566:db:routes-replica
    engine: postgres
    engineVersion: '14.7'
    id: routes-replica
    instanceClass: db.t3.medium
    port: 5432
    region: eu-west-2
    replicateSourceDb: routes-main
    skipFinalSnapshot: true
    status: available
    storageType: gp2
    tags:
      crossplane-kind: instance.rds.aws.upbound.io
      crossplane-name: routes-replica
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: instance.rds.aws.upbound.io
      crossplane-name: routes-replica
      crossplane-providerconfig: default
    username: routes
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: 'observe failed: cannot run refresh: refresh failed: Conflicting configuration
      arguments: "username": conflicts with replicate_source_db'
    reason: ReconcileError
    status: 'False'
    type: Synced
