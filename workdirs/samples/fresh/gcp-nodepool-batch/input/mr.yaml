apiVersion: container.gcp.upbound.io/v1beta2
kind: NodePool
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: batch
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: batch
  resourceVersion: "11171633"
  uid: 1357603d-d88b-4309-8654-59b00802b78e
spec:
  deletionPolicy: Delete
  forProvider:
    cluster: orchard
    location: europe-west4
    nodeConfig:
      machineType: e2-standard-4
      resourceLabels:
        team: data
    nodeCount: 3
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    cluster: orchard
    id: projects/orchard-prod/locations/europe-west4/clusters/orchard/nodePools/batch
    location: europe-west4
    nodeConfig:
      diskSizeGb: 100
      machineType: e2-standard-4
      resourceLabels:
        goog-gke-node-pool-provisioning-model: on-demand
        team: data
    nodeCount: 3
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
