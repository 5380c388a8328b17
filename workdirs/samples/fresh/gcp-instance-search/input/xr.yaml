apiVersion: platform.example.org/v1alpha1
kind: XCache
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 4
  labels:
    crossplane.io/claim-name: search
    crossplane.io/claim-namespace: apps
    crossplane.io/composite: search-k4x9p
  name: search-k4x9p
  uid: 8ab7f114-5e0b-4b15-b281-30381b695b15
spec:
  claimRef:
    apiVersion: platform.example.org/v1alpha1
    kind: Cache
    name: search
    namespace: apps
  compositionRef:
    name: xcache
  compositionRevisionRef:
    name: xcache-7c1d9e2
  compositionUpdatePolicy: Automatic
  parameters:
    memorySizeGb: 8
    region: europe-west4
  resourceRefs:
  - apiVersion: redis.gcp.upbound.io/v1beta1
    kind: Instance
    name: search-k4x9p-7hq2d
status:
  conditions:
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
