apiVersion: pubsub.gcp.upbound.io/v1beta1
kind: Topic
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: audit
    crossplane.io/paused: "true"
  creationTimestamp: "2025-09-16T08:00:03Z"
  deletionTimestamp: "2025-09-16T08:40:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: audit
  resourceVersion: "9591985"
  uid: 76f6caf2-ea23-4d57-8c1f-17c619bceb20
spec:
  deletionPolicy: Delete
  forProvider:
    project: orchard-prod
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/topics/audit
    project: orchard-prod
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:20:03Z"
    reason: ReconcilePaused
    status: "False"
    type: Synced
