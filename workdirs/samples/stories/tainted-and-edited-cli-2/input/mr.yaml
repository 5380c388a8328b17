apiVersion: toycli.upbound.io/v1beta1
kind: Disk
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:57:59Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:57:59Z'
    crossplane.io/external-name: dsk-a7cnxlw4o3vc
    upjet.crossplane.io/provider-meta: 'null'
  creationTimestamp: '2026-12-25T21:57:56Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  managedFields:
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
        f:initProvider: {}
    manager: provider
    operation: Update
    time: '2026-12-25T21:58:04Z'
  - apiVersion: toycli.upbound.io/v1beta1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        .: {}
        f:deletionPolicy: {}
        f:forProvider:
          .: {}
          f:zone: {}
        f:managementPolicies: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
    manager: python-httpx
    operation: Update
    time: '2026-12-25T21:58:11Z'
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
            f:message: {}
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
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: provider
    operation: Update
    subresource: status
    time: '2026-12-25T21:59:35Z'
  name: vol
  resourceVersion: '396'
  uid: 1b0042bb-9853-4159-adc5-9ad575a81492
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
    id: dsk-a7cnxlw4o3vc
    size: 8
    sourceId: ''
    tier: ''
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:58:05Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:59:35Z'
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource toycli_disk.vol has lifecycle.prevent_destroy set, but the plan calls
      for this resource to be destroyed. To avoid this error and continue with the
      plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan
      using the -target flag.'
    observedGeneration: 4
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2026-12-25T21:58:00Z'
    reason: Finished
    status: 'True'
    type: AsyncOperation
  - lastTransitionTime: '2026-12-25T21:58:00Z'
    message: 'apply failed: timeout while waiting for state to become ''available''
      (last state: ''creating'', timeout: 5m0s): '
    reason: ApplyFailure
    status: 'False'
    type: LastAsyncOperation
