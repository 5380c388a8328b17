apiVersion: cloudplatform.gcp.upbound.io/v1beta1
kind: ServiceAccount
metadata:
  annotations:
    crossplane.io/external-name: builder@p1.iam.gserviceaccount.com
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: ci
  uid: 4e04f2a9-d407-5907-9a10-f553a9e0cce1
spec:
  forProvider:
    project: p1
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    message: 'observe failed: external resource does not exist'
    reason: ReconcileError
    status: 'False'
    type: Synced
