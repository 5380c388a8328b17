apiVersion: oss.grafana.crossplane.io/v1alpha1
kind: Dashboard
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 1:latency
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: latency
  resourceVersion: "10725160"
  uid: ab8bc5fd-a920-42af-85b2-da7956084e11
spec:
  deletionPolicy: Delete
  forProvider:
    folder: sre
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    folder: sre
    id: 1:latency
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: recovered from panic: runtime error: index out of range
      [0] with length 0'
    reason: ReconcileError
    status: "False"
    type: Synced
