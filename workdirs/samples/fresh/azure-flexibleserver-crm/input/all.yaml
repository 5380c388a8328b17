apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: Postgres
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 5
    name: crm
    namespace: apps
    uid: 1fece0cb-254f-4f45-891b-c9ee9fed72a9
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: xpostgres
    parameters:
      location: eu
      storage: 64
    resourceRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XPostgres
      name: crm-w7n2k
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
  kind: XPostgres
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/claim-name: crm
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: crm-w7n2k
    name: crm-w7n2k
    uid: 17dea510-dcbe-451b-9b13-0c0e4fdb6aff
  spec:
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: Postgres
      name: crm
      namespace: apps
    compositionRef:
      name: xpostgres
    compositionRevisionRef:
      name: xpostgres-7c1d9e2
    compositionUpdatePolicy: Automatic
    parameters:
      location: eu
      storage: 64
    resourceRefs:
    - apiVersion: dbforpostgresql.azure.upbound.io/v1beta1
      kind: FlexibleServer
      name: crm-w7n2k-b6x4r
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
- apiVersion: dbforpostgresql.azure.upbound.io/v1beta1
  kind: FlexibleServer
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: crm-w7n2k-b6x4r
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    labels:
      crossplane.io/claim-name: crm
      crossplane.io/claim-namespace: apps
      crossplane.io/composite: crm-w7n2k
    name: crm-w7n2k-b6x4r
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XPostgres
      name: crm-w7n2k
      uid: 17dea510-dcbe-451b-9b13-0c0e4fdb6aff
    resourceVersion: "5847132"
    uid: 6283656c-f701-42be-a819-9e5c13270383
  spec:
    deletionPolicy: Delete
    forProvider:
      location: northeurope
      resourceGroupName: rg-orchard
      storageMb: 65536
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.DBforPostgreSQL/flexibleServers/crm-w7n2k-b6x4r
      location: northeurope
      resourceGroupName: rg-orchard
      storageMb: 65536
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
