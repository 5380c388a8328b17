apiVersion: oss.grafana.crossplane.io/v1alpha1
kind: Dashboard
metadata:
  annotations:
    crossplane.io/external-create-failed: "2025-09-16T08:40:39Z"
    crossplane.io/external-create-pending: "2025-09-16T08:41:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:41:03Z"
    crossplane.io/external-name: 1:b25b0651-e4b6-4887-a519-4135d3692631
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: uptime
  resourceVersion: "7192529"
  uid: d4f41f9f-6a5d-4f3d-8520-d0cb570ff34e
spec:
  deletionPolicy: Delete
  forProvider:
    configJson: '{"title":"Uptime"}'
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    configJson: '{"title":"Uptime"}'
    id: 1:b25b0651-e4b6-4887-a519-4135d3692631
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
