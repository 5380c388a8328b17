apiVersion: v1
items:
- apiVersion: compute.gcp.upbound.io/v1beta1
  kind: GlobalAddress
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: peering
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: peering
    resourceVersion: "282210"
    uid: 5aec4668-62a4-4229-8f92-9f74f0f540ed
  spec:
    deletionPolicy: Delete
    forProvider:
      addressType: INTERNAL
      network: projects/orchard-prod/global/networks/core
      networkRef:
        name: core
      prefixLength: 16
      purpose: VPC_PEERING
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      addressType: INTERNAL
      id: projects/orchard-prod/global/addresses/peering
      network: https://www.googleapis.com/compute/v1/projects/orchard-prod/global/networks/core
      prefixLength: 16
      purpose: VPC_PEERING
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: compute.gcp.upbound.io/v1beta1
  kind: Network
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: core
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: core
    resourceVersion: "3778323"
    uid: b9d96117-2fb2-450e-8fc7-7b857559fff6
  spec:
    deletionPolicy: Delete
    forProvider:
      autoCreateSubnetworks: false
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      autoCreateSubnetworks: false
      id: projects/orchard-prod/global/networks/core
      selfLink: https://www.googleapis.com/compute/v1/projects/orchard-prod/global/networks/core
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
