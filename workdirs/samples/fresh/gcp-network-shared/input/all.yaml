apiVersion: v1
items:
- apiVersion: compute.gcp.m.upbound.io/v1beta1
  kind: Network
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: shared
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: shared
    namespace: network
    resourceVersion: "9115442"
    uid: edcc5c4d-3fc7-4286-abef-f18980b67d86
  spec:
    forProvider:
      autoCreateSubnetworks: false
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      autoCreateSubnetworks: false
      id: projects/orchard-prod/global/networks/shared
      mtu: 1460
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: compute.gcp.m.upbound.io/v1beta1
  kind: Network
  metadata:
    annotations:
      crossplane.io/external-name: shared
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: shared
    namespace: shop
    resourceVersion: "9115442"
    uid: 234d4602-8971-496d-848e-4c7f1727c362
  spec:
    forProvider: {}
    managementPolicies:
    - Observe
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      autoCreateSubnetworks: false
      id: projects/orchard-prod/global/networks/shared
      mtu: 1460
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
