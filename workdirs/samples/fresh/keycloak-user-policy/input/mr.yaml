apiVersion: user.keycloak.crossplane.io/v1alpha1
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
    initialPassword:
    - valueSecretRef:
        key: k
        name: s
        namespace: ns
    realmId: r
    username: bob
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
      error sending POST request to /admin/realms/r/users: 400 Bad Request. Response
      body: {"errorMessage":"Password policy not met"}  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
