apiVersion: applications.azuread.upbound.io/v1beta2
kind: Application
metadata:
  annotations:
    crossplane.io/external-create-failed: "2025-09-16T09:00:03Z"
    crossplane.io/external-create-pending: "2025-09-16T09:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T09:00:03Z"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: kiosk
  resourceVersion: "5058798"
  uid: 8ad68315-6e81-4a73-92b7-023f2e6e45bc
spec:
  deletionPolicy: Delete
  forProvider:
    displayName: Kiosk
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
    message: 'create failed: async create failed: failed to create the resource: [{0
      Failed to patch application after creating, with object ID: "f7ab469d-1dc7-4166-bc87-4dadcc0dd854"
      unexpected status 404 (404 Not Found) with error: Request_ResourceNotFound  []}]'
    reason: ReconcileError
    status: "False"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'async create failed: failed to create the resource: [{0 Failed to patch
      application after creating, with object ID: "f7ab469d-1dc7-4166-bc87-4dadcc0dd854"
      unexpected status 404 (404 Not Found) with error: Request_ResourceNotFound  []}]'
    reason: AsyncCreateFailure
    status: "False"
    type: LastAsyncOperation
