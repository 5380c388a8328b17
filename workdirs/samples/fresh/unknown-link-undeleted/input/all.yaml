apiVersion: net.zorbo.example.io/v1alpha1
kind: Link
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-04-14T09:00:05Z'
    crossplane.io/external-create-succeeded: '2026-04-14T09:00:06Z'
    crossplane.io/external-name: l
  creationTimestamp: '2026-04-14T09:00:00Z'
  deletionTimestamp: '2026-04-14T10:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: l
  uid: 8c6f61d3-393d-5569-813b-e64f14e3cb54
spec:
  forProvider:
    mtu: 1
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    id: l
  conditions:
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    reason: Deleting
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-04-14T09:02:00Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
---
apiVersion: v1
count: 900
firstTimestamp: '2026-04-14T10:00:00Z'
involvedObject:
  apiVersion: net.zorbo.example.io/v1alpha1
  kind: Link
  name: l
  uid: 8c6f61d3-393d-5569-813b-e64f14e3cb54
kind: Event
lastTimestamp: '2026-04-20T10:00:00Z'
message: Successfully requested deletion of external resource
metadata:
  name: l.4ab5a66f
  namespace: default
reason: DeletedExternalResource
type: Normal
