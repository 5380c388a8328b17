apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: smtp
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: smtp
  resourceVersion: "13979687"
  uid: be3379c3-0884-4382-947f-a18be5787dfc
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      kind: Secret
      metadata:
        name: smtp
        namespace: shop
      stringData:
        relay: Heron-Gravel-7731-fake
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    manifest:
      apiVersion: v1
      data:
        relay: SGVyb24tR3JhdmVsLTc3MzEtZmFrZQ==
      kind: Secret
      metadata:
        name: smtp
        namespace: shop
      type: Opaque
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
