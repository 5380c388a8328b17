apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: Database
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 5
    name: orders
    namespace: apps
    uid: 12c500ed-0b78-4910-9fb4-6af0f246be87
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: xdatabase
    compositionRevisionRef:
      name: xdatabase-e05b3f8
    compositionUpdatePolicy: Manual
    parameters:
      tier: db-custom-2-7680
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XDatabase
      name: orders-h4t9z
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
- apiVersion: platform.example.org/v1alpha1
  kind: XDatabase
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/claim-name: orders
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: orders-h4t9z
    name: orders-h4t9z
    uid: e71b7658-4de2-45f3-9663-195319c93da9
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: Database
      name: orders
      namespace: apps
    compositionRef:
      name: xdatabase
    compositionRevisionRef:
      name: xdatabase-7c1d9e2
    compositionUpdatePolicy: Manual
    parameters:
      tier: db-custom-2-7680
    resourceRefs:
    - apiVersion: sql.gcp.upbound.io/v1beta2
      kind: DatabaseInstance
      name: orders-h4t9z-b2m6k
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
- apiVersion: sql.gcp.upbound.io/v1beta2
  kind: DatabaseInstance
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: orders-h4t9z-b2m6k
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    labels:
      crossplane.io/claim-name: orders
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: orders-h4t9z
    name: orders-h4t9z-b2m6k
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XDatabase
      name: orders-h4t9z
      uid: e71b7658-4de2-45f3-9663-195319c93da9
    resourceVersion: "10049033"
    uid: 688e4ef9-5a17-4050-8544-316b81ead04a
  spec:
    deletionPolicy: Delete
    forProvider:
      region: europe-west4
      settings:
        tier: db-custom-2-7680
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: orders-h4t9z-b2m6k
      region: europe-west4
      settings:
        tier: db-custom-2-7680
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
