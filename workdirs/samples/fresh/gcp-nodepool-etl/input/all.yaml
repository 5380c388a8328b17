apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: Pool
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 5
    name: etl
    namespace: apps
    uid: fe8927df-7669-4ae6-aeeb-5e5e2b52c6a3
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: xpool
    parameters:
      machineType: n2-standard-8
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPool
      name: etl-k2v8n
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
  kind: XPool
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/claim-name: etl
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: etl-k2v8n
    name: etl-k2v8n
    uid: a018f61d-b5bd-4996-b320-9f3016d5b1b2
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: Pool
      name: etl
      namespace: apps
    compositionRef:
      name: xpool
    compositionRevisionRef:
      name: xpool-7c1d9e2
    compositionUpdatePolicy: Automatic
    parameters:
      machineType: n2-standard-8
    resourceRefs:
    - apiVersion: container.gcp.upbound.io/v1beta1
      kind: NodePool
      name: etl-k2v8n-9fj4d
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
- apiVersion: container.gcp.upbound.io/v1beta1
  kind: NodePool
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: etl-k2v8n-9fj4d
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 3
    labels:
      crossplane.io/claim-name: etl
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: etl-k2v8n
    name: etl-k2v8n-9fj4d
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPool
      name: etl-k2v8n
      uid: a018f61d-b5bd-4996-b320-9f3016d5b1b2
    resourceVersion: "10937113"
    uid: 7273425c-8b02-49e2-9022-6596b56b7648
  spec:
    deletionPolicy: Delete
    forProvider:
      cluster: orchard
      location: europe-west4
      nodeConfig:
      - machineType: n2-standard-8
      nodeCount: 2
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      cluster: orchard
      id: etl-k2v8n-9fj4d
      location: europe-west4
      nodeConfig:
      - diskSizeGb: 100
        machineType: n2-standard-4
      nodeCount: 2
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
        Resource google_container_node_pool.etl-k2v8n-9fj4d has lifecycle.prevent_destroy
        set, but the plan calls for this resource to be destroyed. To avoid this error
        and continue with the plan, either disable lifecycle.prevent_destroy or reduce
        the scope of the plan using the -target flag.'
      reason: ReconcileError
      status: "False"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
