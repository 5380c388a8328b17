apiVersion: container.gcp.upbound.io/v1beta2
kind: NodePool
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: system
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: system
  resourceVersion: "6510611"
  uid: 072ff44b-0f74-44cb-a372-15626e6f90bd
spec:
  deletionPolicy: Delete
  forProvider:
    autoscaling:
      maxNodeCount: 9
      minNodeCount: 1
    cluster: orchard
    location: europe-west4
    version: "1.31"
  initProvider:
    nodeCount: 1
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    name: default
status:
  atProvider:
    autoscaling:
      maxNodeCount: 9
      minNodeCount: 1
    cluster: orchard
    id: projects/orchard-prod/locations/europe-west4/clusters/orchard/nodePools/system
    location: europe-west4
    nodeCount: 6
    version: 1.31.6-gke.1020000
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
