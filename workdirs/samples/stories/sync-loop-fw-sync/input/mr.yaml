apiVersion: toyfw.upbound.io/v1beta1
kind: Volume
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-12-25T21:42:46Z'
    crossplane.io/external-create-succeeded: '2026-12-25T21:42:46Z'
    crossplane.io/external-name: dsk-uucg7ny27plq
  creationTimestamp: '2026-12-25T21:42:45Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: vol
  resourceVersion: '1770'
  uid: e2e9cdef-3475-4502-9948-e9392fe5a2eb
spec:
  deletionPolicy: Delete
  forProvider:
    tier: Gold
    zone: a
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    id: dsk-uucg7ny27plq
    tier: Gold
    zone: a
  conditions:
  - lastTransitionTime: '2026-12-25T21:42:46Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2026-12-25T21:42:46Z'
    observedGeneration: 2
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
