apiVersion: platform.example.org/v1alpha1
kind: Runners
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 5
  name: ci
  namespace: apps
  uid: 35ea51ba-f1fe-4f01-82ad-5f950855dde0
spec:
  compositeDeletePolicy: Background
  compositionRef:
    name: xrunners
  parameters:
    maxSize: 12
  resourceRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XRunners
    name: ci-p2m8w
status:
  conditions:
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
---
apiVersion: platform.example.org/v1alpha1
kind: XRunners
metadata:
  annotations:
    crossplane.io/paused: "true"
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 4
  labels:
    crossplane.io/claim-name: ci
    crossplane.io/claim-namespace: apps
    crossplane.io/composite: ci-p2m8w
  name: ci-p2m8w
  uid: 7c9ef686-9816-4052-a1b8-dae7ac26ae76
spec:
  claimRef:
    apiVersion: platform.example.org/v1alpha1
    kind: Runners
    name: ci
    namespace: apps
  compositionRef:
    name: xrunners
  compositionRevisionRef:
    name: xrunners-7c1d9e2
  compositionUpdatePolicy: Automatic
  parameters:
    maxSize: 12
  resourceRefs:
  - apiVersion: k8s.scaleway.upbound.io/v1alpha1
    kind: Pool
    name: ci-p2m8w-zt5vc
status:
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:20:03Z"
    reason: ReconcilePaused
    status: "False"
    type: Synced
---
apiVersion: k8s.scaleway.upbound.io/v1alpha1
kind: Pool
metadata:
  annotations:
    crossplane.io/composition-resource-name: main
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: fr-par/35ea51ba-f1fe-4f01-82ad-5f950855dde0
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  labels:
    crossplane.io/claim-name: ci
    crossplane.io/claim-namespace: apps
    crossplane.io/composite: ci-p2m8w
  name: ci-p2m8w-zt5vc
  ownerReferences:
  - apiVersion: platform.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XRunners
    name: ci-p2m8w
    uid: 7c9ef686-9816-4052-a1b8-dae7ac26ae76
  resourceVersion: "12191344"
  uid: 5a321afa-f2b6-443e-946c-401ef46f5adf
spec:
  deletionPolicy: Delete
  forProvider:
    maxSize: 5
    name: ci
    nodeType: GP1-XS
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: fr-par/35ea51ba-f1fe-4f01-82ad-5f950855dde0
    maxSize: 5
    name: ci
    nodeType: GP1-XS
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
