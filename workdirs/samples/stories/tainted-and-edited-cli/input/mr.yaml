apiVersion: toycli.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:38:15Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:38:15Z'
    crossplane.io/external-name: dsk-3msgmkbul2i6
    upjet.crossplane.io/provider-meta: 'null'
  creationTimestamp: '2026-12-25T21:38:13Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: vol
  resourceVersion: '1320'
  uid: 29f8b53e-6059-42df-b59c-0784d97b6aff
spec:
  deletionPolicy: Delete
  forProvider:
    size: 8
    zone: b
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    deletionProtection: false
    id: dsk-3msgmkbul2i6
    size: 8
    sourceId: ''
    tier: ''
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:38:20Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:38:24Z'
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource toycli_disk.vol has lifecycle.prevent_destroy set, but the plan calls
      for this resource to be destroyed. To avoid this error and continue with the
      plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan
      using the -target flag.'
    observedGeneration: 4
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:38:16Z'
    reason: Finished
    status: 'True'
    type: AsyncOperation
  - lastTransitionTime: '2026-12-25T21:38:16Z'
    message: 'apply failed: timeout while waiting for state to become ''available''
      (last state: ''creating'', timeout: 5m0s): '
    reason: ApplyFailure
    status: 'False'
    type: LastAsyncOperation
