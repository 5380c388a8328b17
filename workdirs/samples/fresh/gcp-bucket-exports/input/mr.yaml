apiVersion: storage.gcp.upbound.io/v1beta1
kind: Bucket
metadata:
  annotations:
    crossplane.io/external-name: orchard-exports
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: orchard-exports
  resourceVersion: "5392189"
  uid: 8a075186-03d9-44ad-bf7a-cd17f980da09
spec:
  deletionPolicy: Delete
  forProvider:
    location: EU
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider:
    id: orchard-exports
    location: EU
    selfLink: https://www.googleapis.com/storage/v1/b/orchard-exports
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: external resource does not exist'
    reason: ReconcileError
    status: "False"
    type: Synced
