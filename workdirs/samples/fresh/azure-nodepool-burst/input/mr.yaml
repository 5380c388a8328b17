apiVersion: containerservice.azure.upbound.io/v1beta2
kind: KubernetesClusterNodePool
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: burst
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: burst
  resourceVersion: "4931493"
  uid: de403d4b-78d3-467a-ae1a-7fbaf3a8b9bb
spec:
  deletionPolicy: Delete
  forProvider:
    autoScalingEnabled: true
    maxCount: 12
    minCount: 1
    vmSize: Standard_D4s_v5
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
    autoScalingEnabled: true
    id: burst
    maxCount: 12
    minCount: 1
    nodeCount: 7
    vmSize: Standard_D4s_v5
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
