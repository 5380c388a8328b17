apiVersion: v1
items:
- apiVersion: postgresql.sql.crossplane.io/v1alpha1
  kind: Database
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: app
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: app-eu
    resourceVersion: "2431428"
    uid: 08265565-7885-4a30-904e-e58b46ee87bf
  spec:
    deletionPolicy: Delete
    forProvider:
      encoding: UTF8
      owner: app
    managementPolicies:
    - "*"
    providerConfigRef:
      name: pg-eu
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: postgresql.sql.crossplane.io/v1alpha1
  kind: Database
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: app
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: app-us
    resourceVersion: "1323090"
    uid: 77a1d303-6f5f-4140-ba6d-751ddfa550ab
  spec:
    deletionPolicy: Delete
    forProvider:
      encoding: UTF8
      owner: app
    managementPolicies:
    - "*"
    providerConfigRef:
      name: pg-us
  status:
    atProvider: {}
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
