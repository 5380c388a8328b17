apiVersion: container.gcp.upbound.io/v1beta2
kind: Cluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: orchard
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion": "container.gcp.upbound.io/v1beta2", "kind": "Cluster", "metadata": {"name": "orchard"}, "spec": {"forProvider": {"location": "europe-west4", "enableAutopilot": true}}}
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: orchard
  resourceVersion: "511208"
  uid: b7869002-ac03-49fe-8cdd-361ad0a58c5c
spec:
  deletionPolicy: Delete
  forProvider:
    enableAutopilot: true
    enableIntranodeVisibility: true
    location: europe-west4
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    enableAutopilot: true
    enableIntranodeVisibility: true
    id: projects/orchard-prod/locations/europe-west4/clusters/orchard
    location: europe-west4
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run refresh: refresh failed: Conflicting configuration
      arguments: "enable_intranode_visibility": conflicts with enable_autopilot'
    reason: ReconcileError
    status: "False"
    type: Synced
