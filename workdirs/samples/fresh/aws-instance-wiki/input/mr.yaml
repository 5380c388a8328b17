apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: db-FAKE7Q2LWIKI4N6ZP3XHB5RTEM
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"rds.aws.upbound.io/v1beta3","kind":"Instance","metadata":{"name":"wiki-db"},"spec":{"forProvider":{"region":"eu-north-1","engine":"postgres","instanceClass":"db.t4g.small","multiAz":true}}}
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: wiki-db
  resourceVersion: "6929435"
  uid: fb5eb338-6ae1-4f70-ad9d-33ac792c907a
spec:
  deletionPolicy: Delete
  forProvider:
    availabilityZone: eu-north-1a
    engine: postgres
    instanceClass: db.t4g.small
    multiAz: true
    region: eu-north-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    availabilityZone: eu-north-1c
    engine: postgres
    id: db-FAKE7Q2LWIKI4N6ZP3XHB5RTEM
    instanceClass: db.t4g.small
    multiAz: true
    region: eu-north-1
    status: available
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'update failed: async update failed: refuse to update the external resource
      because the following update requires replacing it: cannot change the value
      of the argument "availability_zone" from "eu-north-1c" to "eu-north-1a"'
    reason: ReconcileError
    status: "False"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'async update failed: refuse to update the external resource because
      the following update requires replacing it: cannot change the value of the argument
      "availability_zone" from "eu-north-1c" to "eu-north-1a"'
    reason: AsyncUpdateFailure
    status: "False"
    type: LastAsyncOperation
