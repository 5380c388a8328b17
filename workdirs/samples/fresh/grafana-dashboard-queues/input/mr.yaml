apiVersion: oss.grafana.crossplane.io/v1alpha1
kind: Dashboard
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 1:queues
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: queues
  resourceVersion: "2117250"
  uid: 596c6f84-c808-420d-a6c0-5d81b339585b
spec:
  deletionPolicy: Delete
  forProvider:
    configJson: |
      {
        "uid": "queues",
        "title": "Queues",
        "panels": []
      }
    overwrite: true
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    configJson: '{"panels":[],"title":"Queues","uid":"queues"}'
    id: 1:queues
    overwrite: true
    version: 3
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
