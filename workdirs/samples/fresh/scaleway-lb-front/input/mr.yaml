apiVersion: lb.scaleway.upbound.io/v1alpha1
kind: LB
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nl-ams-1/26403ec6-d537-4a31-b63e-294b44831734
    crossplane.io/paused: "true"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: front
  resourceVersion: "2069673"
  uid: 06199a18-beaa-47ed-8853-c91d7de4089d
spec:
  deletionPolicy: Delete
  forProvider:
    name: front
    type: LB-GP-M
    zone: nl-ams-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: nl-ams-1/26403ec6-d537-4a31-b63e-294b44831734
    name: front
    type: LB-S
    zone: nl-ams-1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:20:03Z"
    reason: ReconcilePaused
    status: "False"
    type: Synced
