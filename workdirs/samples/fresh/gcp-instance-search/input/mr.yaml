apiVersion: redis.gcp.upbound.io/v1beta1
kind: Instance
metadata:
  annotations:
    crossplane.io/composition-resource-name: main
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: search-k4x9p-7hq2d
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  labels:
    crossplane.io/claim-name: search
    crossplane.io/claim-namespace: apps
    crossplane.io/composite: search-k4x9p
  name: search-k4x9p-7hq2d
  ownerReferences:
  - apiVersion: platform.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XCache
    name: search-k4x9p
    uid: 8ab7f114-5e0b-4b15-b281-30381b695b15
  resourceVersion: "7274814"
  uid: 2fca0f81-8202-4025-aa34-1e83f5029047
spec:
  deletionPolicy: Delete
  forProvider:
    memorySizeGb: 2
    region: europe-west4
    tier: BASIC
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/locations/europe-west4/instances/search-k4x9p-7hq2d
    memorySizeGb: 2
    region: europe-west4
    tier: BASIC
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
