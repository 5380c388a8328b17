apiVersion: users.azuread.upbound.io/v1beta1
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
    passwordSecretRef:
      key: pw
      name: u
      namespace: n
    userPrincipalName: a@b.c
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
      Creating user "a@b.c": unexpected status 400 with OData error: Request_BadRequest:
      The specified password does not comply with password complexity requirements.
      Please provide a different password.  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
