apiVersion: platform.example.org/v1alpha1
kind: Cache
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 5
  name: search
  namespace: apps
  uid: 06a943c5-9f33-434b-b592-4aaf72cd2995
spec:
  compositeDeletePolicy: Background
  compositionRef:
    name: xcache
  parameters:
    memorySizeGb: 8
    region: europe-west4
  resourceRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XCache
    name: search-k4x9p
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
