apiVersion: v1
items:
- apiVersion: storage.gcp.m.upbound.io/v1beta1
  kind: Bucket
  metadata:
    annotations:
      crossplane.io/external-name: orchard-fonts
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: shared-fonts
    namespace: web
    resourceVersion: "15582683"
    uid: 4515f69a-b1bb-4055-89b6-0e32fc194640
  spec:
    forProvider:
      project: orchard-prod
    managementPolicies:
    - Observe
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      id: orchard-fonts
      location: EU
      project: orchard-prod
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
      crossplane.io/external-name: orchard-fonts
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: orchard-fonts
    resourceVersion: "4142963"
    uid: cc02639f-faad-4cf1-84f6-f04be95fed1d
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
      id: orchard-fonts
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
