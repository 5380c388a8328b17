apiVersion: toycli.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T22:16:06Z'
    crossplane.io/external-create-succeeded: '2026-12-25T22:16:06Z'
    crossplane.io/external-name: dsk-pkkj2mdqtdye
    upjet.crossplane.io/provider-meta: 'null'
  creationTimestamp: '2026-12-25T22:16:04Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  managedFields:
  - apiVersion: toycli.upbound.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:deletionPolicy: {}
        f:forProvider:
          .: {}
          f:zone: {}
        f:initProvider:
          .: {}
          f:tier: {}
        f:managementPolicies: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
    manager: python-httpx
    operation: Update
    time: '2026-12-25T22:16:04Z'
  - apiVersion: toycli.upbound.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:crossplane.io/external-create-pending: {}
          f:crossplane.io/external-create-succeeded: {}
          f:crossplane.io/external-name: {}
          f:upjet.crossplane.io/provider-meta: {}
        f:finalizers:
          .: {}
          v:"finalizer.managedresource.crossplane.io": {}
      f:spec:
        f:forProvider:
          f:size: {}
    manager: provider
    operation: Update
    time: '2026-12-25T22:16:10Z'
  - apiVersion: toycli.upbound.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:atProvider:
          .: {}
          f:deletionProtection: {}
          f:id: {}
          f:size: {}
          f:sourceId: {}
          f:tier: {}
          f:zone: {}
        f:conditions:
          .: {}
          k:{"type":"AsyncOperation"}:
            .: {}
            f:lastTransitionTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"LastAsyncOperation"}:
            .: {}
            f:lastTransitionTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Synced"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: provider
    operation: Update
    subresource: status
    time: '2026-12-25T22:16:11Z'
  name: vol
  resourceVersion: '831'
  uid: 133bebcf-ea22-490a-8797-b28669bff303
spec:
  deletionPolicy: Delete
  forProvider:
    size: 8
    zone: a
  initProvider:
    tier: gold
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    deletionProtection: false
    id: dsk-pkkj2mdqtdye
    size: 8
    sourceId: ''
    tier: ''
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T22:16:11Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T22:16:10Z'
    observedGeneration: 2
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2026-12-25T22:16:07Z'
    reason: Finished
    status: 'True'
    type: AsyncOperation
  - lastTransitionTime: '2026-12-25T22:16:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
