apiVersion: helm.crossplane.io/v1beta1
kind: Release
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: sandbox
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: sandbox
  resourceVersion: "9831634"
  uid: abe5d988-2e4c-4860-b586-e52b064e1249
spec:
  deletionPolicy: Delete
  forProvider:
    chart:
      name: sandbox
      repository: https://charts.example.org
      version: 1.4.2
    namespace: sandbox
    values:
      replicas: 1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    releaseDescription: Upgrade complete
    revision: 588
    state: deployed
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Unavailable
    status: "False"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
