apiVersion: v1
items:
- apiVersion: repo.github.upbound.io/v1alpha1
  kind: Repository
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: handbook
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: handbook
    resourceVersion: "8700289"
    uid: 3d29d5e5-5952-49fc-a968-7aa0af99f8ef
  spec:
    deletionPolicy: Delete
    forProvider:
      hasWiki: true
      name: handbook
      visibility: private
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      hasWiki: true
      id: handbook
      name: handbook
      visibility: private
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: repo.github.upbound.io/v1alpha1
  kind: Repository
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: handbook
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: handbook-new
    resourceVersion: "1739606"
    uid: 9d32e7e6-b0e4-4cac-a636-e6a42213f16f
  spec:
    deletionPolicy: Delete
    forProvider:
      hasWiki: true
      name: handbook
      visibility: private
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      hasWiki: true
      id: handbook
      name: handbook
      visibility: private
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
