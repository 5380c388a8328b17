apiVersion: cache.azure.upbound.io/v1beta1
kind: RedisCache
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: carts
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: carts
  resourceVersion: "5646851"
  uid: b4a49260-8f12-446a-bd32-a5567ec2becb
spec:
  deletionPolicy: Delete
  forProvider:
    capacity: 2
    family: C
    location: northeurope
    resourceGroupName: rg-orchard
    skuName: Standard
  managementPolicies:
  - Observe
  - Create
  - Delete
  - LateInitialize
  providerConfigRef:
    name: default
status:
  atProvider:
    capacity: 1
    family: C
    id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Cache/redis/carts
    location: northeurope
    resourceGroupName: rg-orchard
    skuName: Standard
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
