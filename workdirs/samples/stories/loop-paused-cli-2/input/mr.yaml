apiVersion: toycli.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:46:02Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:46:03Z'
    crossplane.io/external-name: dsk-7gw2ym73jlme
    crossplane.io/paused: 'true'
    upjet.crossplane.io/provider-meta: 'null'
  creationTimestamp: '2026-12-25T21:46:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: vol
  resourceVersion: '2099'
  uid: c10a36b8-5288-4b71-afcc-5f070d40fcb0
spec:
  deletionPolicy: Delete
  forProvider:
    size: 8
    tier: gold
    zone: a
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    deletionProtection: false
    id: dsk-7gw2ym73jlme
    size: 8
    sourceId: ''
    tier: gold
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:46:08Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:47:20Z'
    observedGeneration: 4
    reason: ReconcilePaused
    status: 'False'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:46:04Z'
    reason: Finished
    status: 'True'
    type: AsyncOperation
  - lastTransitionTime: '2026-12-25T21:46:04Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
