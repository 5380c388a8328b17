apiVersion: net.zorbo.example.io/v1alpha1
kind: Link
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-04-14T09:00:05Z'
    crossplane.io/external-create-succeeded: '2026-04-14T09:00:06Z'
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: l
  uid: 8c6f61d3-393d-5569-813b-e64f14e3cb54
spec:
  forProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T09:02:00Z'
    reason: Creating
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-04-14T09:02:00Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
---
apiVersion: v1
count: 5
firstTimestamp: '2026-04-14T09:03:00Z'
involvedObject:
  apiVersion: net.zorbo.example.io/v1alpha1
  kind: Link
  name: l
  uid: 8c6f61d3-393d-5569-813b-e64f14e3cb54
kind: Event
lastTimestamp: '2026-04-14T09:06:00Z'
message: 'cannot apply: {"@level": "info", "@message": "Terraform 1.5.7", "@module":
  "terraform.ui", "type": "version"}

  {"@level": "error", "@message": "Error: creating link: 409 name already exists",
  "@module": "terraform.ui", "diagnostic": {"severity": "error", "summary": "creating
  link: 409 name already exists", "detail": ""}, "type": "diagnostic"}

  : exit status 1'
metadata:
  name: l.adf227b8
  namespace: default
reason: CannotCreateExternalResource
type: Warning
