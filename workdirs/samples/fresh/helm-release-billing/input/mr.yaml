apiVersion: helm.crossplane.io/v1beta1
kind: Release
metadata:
  annotations:
    crossplane.io/external-create-pending: "2024-07-26T16:00:03Z"
    crossplane.io/external-create-succeeded: "2024-07-26T16:00:03Z"
    crossplane.io/external-name: billing
  creationTimestamp: "2024-07-26T16:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 215
  name: billing
  resourceVersion: "12600693"
  uid: 2a30aa44-db1b-47bb-a5e2-21e1e0307584
spec:
  deletionPolicy: Delete
  forProvider:
    chart:
      name: billing
      repository: https://charts.example.org
      version: 1.4.2
    namespace: billing
    values:
      replicas: 4
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    releaseDescription: Upgrade complete
    revision: 212
    state: deployed
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
