apiVersion: repo.github.upbound.io/v1alpha1
kind: Repository
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: design
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: design
  resourceVersion: "5367156"
  uid: 55953378-213e-4d15-a795-16e73187bbbd
spec:
  deletionPolicy: Delete
  forProvider:
    name: design
    visibility: private
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: design
    name: design
    visibility: public
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    observedGeneration: 1
    reason: ReconcileSuccess
    status: "True"
    type: Synced
