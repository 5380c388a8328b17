apiVersion: toysdk.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:41:03Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:41:04Z'
    crossplane.io/external-name: dsk-k4u7nbmgms5k
  creationTimestamp: '2026-12-25T21:40:27Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: base
  resourceVersion: '1645'
  uid: 157ccad5-214a-48eb-89f2-7b4d22293f87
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
    id: dsk-k4u7nbmgms5k
    size: 8
    sourceId: ''
    tier: ''
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:41:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:40:28Z'
    observedGeneration: 3
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:40:29Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
---
apiVersion: toysdk.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:40:37Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:40:37Z'
    crossplane.io/external-name: dsk-fpd5gar4fcef
  creationTimestamp: '2026-12-25T21:40:36Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: vol
  resourceVersion: '1595'
  uid: b51ce248-8610-4da9-8bec-033da0f78ff3
spec:
  deletionPolicy: Delete
  forProvider:
    size: 8
    sourceId: dsk-7wlhhoqpvpg7
    sourceIdRef:
      name: base
    zone: a
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    deletionProtection: false
    id: dsk-fpd5gar4fcef
    size: 8
    sourceId: dsk-7wlhhoqpvpg7
    tier: ''
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:40:40Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:40:39Z'
    observedGeneration: 4
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:40:40Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
