apiVersion: container.gcp.upbound.io/v1beta2
kind: NodePool
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: web
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: web
  resourceVersion: "651656"
  uid: 2b155bdd-6a9a-4e04-b5e4-cebaddaf2edc
spec:
  deletionPolicy: Delete
  forProvider:
    autoscaling:
      maxNodeCount: 12
      minNodeCount: 2
    cluster: orchard
    location: europe-west4-a
    nodeCount: 2
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    autoscaling:
      maxNodeCount: 12
      minNodeCount: 2
    cluster: orchard
    id: projects/orchard-prod/locations/europe-west4-a/clusters/orchard/nodePools/web
    location: europe-west4-a
    nodeCount: 7
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
