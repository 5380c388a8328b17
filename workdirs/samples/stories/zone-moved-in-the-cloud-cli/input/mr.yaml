apiVersion: toycli.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:02:39Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:02:39Z'
    crossplane.io/external-name: dsk-7mdeka7gzuyn
    upjet.crossplane.io/provider-meta: 'null'
  creationTimestamp: '2026-12-25T21:02:37Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: vol
  resourceVersion: '2281'
  uid: eae19475-8eac-4397-8e18-e1cfb1a6a5d8
spec:
  deletionPolicy: Delete
  forProvider:
    size: 8
    zone: a
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    deletionProtection: false
    id: dsk-7mdeka7gzuyn
    size: 8
    sourceId: ''
    tier: ''
    zone: c
  conditions:
  - lastTransitionTime: '2026-12-25T21:02:49Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:03:05Z'
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource toycli_disk.vol has lifecycle.prevent_destroy set, but the plan calls
      for this resource to be destroyed. To avoid this error and continue with the
      plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan
      using the -target flag.'
    observedGeneration: 3
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:02:40Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
  - lastTransitionTime: '2026-12-25T21:02:40Z'
    reason: Finished
    status: 'True'
    type: AsyncOperation
