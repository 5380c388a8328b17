apiVersion: sql.gcp.upbound.io/v1beta2
kind: User
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-04-14T09:00:05Z'
    crossplane.io/external-create-succeeded: '2026-04-14T09:00:06Z'
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: x1
  uid: 0d3d8d80-3beb-521c-bcd6-f7f1062fb40c
spec:
  forProvider:
    instance: orders-main
    passwordSecretRef:
      key: k
      name: s
      namespace: ns
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T09:02:00Z'
    reason: Creating
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    message: 'create failed: async create failed: failed to create the resource: [{0
      Error, failed to insert user app into instance orders-main: googleapi: Error
      400: Invalid request: The password does not satisfy the password policy., invalid  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
