apiVersion: v1
items:
- apiVersion: client.keycloak.crossplane.io/v1alpha1
  kind: RoleMapper
  metadata:
    annotations:
      crossplane.io/external-create-failed: "2025-09-16T09:00:03Z"
      crossplane.io/external-create-pending: "2025-09-16T09:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T09:00:03Z"
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: portal-viewer
    resourceVersion: "12900057"
    uid: 52cf5b54-aa6e-4759-8078-18c77b531813
  spec:
    deletionPolicy: Delete
    forProvider:
      clientId: 92eb5ffe-e6ae-4fec-bad7-1c777531578f
      realmId: staff
      roleId: viewer
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: Creating
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'create failed: async create failed: failed to create the resource:
        [{0 error sending GET request to /admin/realms/staff/roles-by-id/viewer: 404
        Not Found. Response body: {"error":"Could not find role with id"}  []}]'
      reason: ReconcileError
      status: "False"
      type: Synced
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'async create failed: failed to create the resource: [{0 error sending
        GET request to /admin/realms/staff/roles-by-id/viewer: 404 Not Found. Response
        body: {"error":"Could not find role with id"}  []}]'
      reason: AsyncCreateFailure
      status: "False"
      type: LastAsyncOperation
- apiVersion: role.keycloak.crossplane.io/v1alpha1
  kind: Role
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: 4b2a1529-867b-4d69-b685-b1722ccd0149
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: viewer
    resourceVersion: "8058505"
    uid: fc5478ab-4db1-4030-a3d1-b9170c70e34a
  spec:
    deletionPolicy: Delete
    forProvider:
      name: viewer
      realmId: staff
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: 4b2a1529-867b-4d69-b685-b1722ccd0149
      name: viewer
      realmId: staff
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
