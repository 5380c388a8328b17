apiVersion: v1
items:
- apiVersion: storage.gcp.m.upbound.io/v1beta1
  kind: Bucket
  metadata:
    annotations:
      crossplane.io/external-name: orchard-scans
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: scans
    namespace: imaging
    resourceVersion: "10057561"
    uid: 1a4b2461-b7e9-46ea-9944-0e90c257574f
  spec:
    forProvider:
      location: EU
      project: orchard-prod
      storageClass: NEARLINE
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      id: orchard-scans
      location: EU
      project: orchard-prod
      storageClass: STANDARD
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: storage.gcp.upbound.io/v1beta2
  kind: Bucket
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: orchard-scans
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: orchard-scans
    resourceVersion: "14876914"
    uid: c1c6eef6-02f9-4fed-b58a-1f07d7d301b2
  spec:
    deletionPolicy: Delete
    forProvider:
      location: EU
      project: orchard-prod
      storageClass: STANDARD
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: orchard-scans
      location: EU
      project: orchard-prod
      storageClass: STANDARD
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
