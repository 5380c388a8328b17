apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: Repo
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/composite: ledger
    name: ledger
    namespace: payments
    uid: 104d5f7d-5ace-4c92-ab0d-8481bf5b9a8e
  spec:
    crossplane:
      compositionRef:
        name: repo
      compositionRevisionRef:
        name: repo-7c1d9e2
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: repo.github.m.upbound.io/v1alpha1
        kind: Repository
        name: ledger-5c1e0
    parameters:
      name: ledger
      visibility: private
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
- apiVersion: repo.github.m.upbound.io/v1alpha1
  kind: Repository
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: payments-ledger
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    labels:
      crossplane.io/composite: ledger
    name: ledger-5c1e0
    namespace: payments
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Repo
      name: ledger
      uid: 104d5f7d-5ace-4c92-ab0d-8481bf5b9a8e
    resourceVersion: "15689194"
    uid: b10bf67b-fb92-403a-a014-55773b78d783
  spec:
    forProvider:
      name: payments-ledger
      visibility: private
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      id: payments-ledger
      name: payments-ledger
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
