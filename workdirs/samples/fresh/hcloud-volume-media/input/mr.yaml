apiVersion: volume.hcloud.crossplane.io/v1alpha1
kind: Volume
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: "10044871"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 5
  name: media
  resourceVersion: "13750334"
  uid: c6cc0ec7-4224-416e-a0aa-e263649124fb
spec:
  deletionPolicy: Delete
  forProvider:
    location: fsn1
    name: media
    size: 200
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: "10044871"
    location: fsn1
    name: media
    size: 100
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'connect failed: cannot get terraform setup: cannot get referenced ProviderConfig:
      ProviderConfig.hcloud.crossplane.io "default" not found'
    reason: ReconcileError
    status: "False"
    type: Synced
