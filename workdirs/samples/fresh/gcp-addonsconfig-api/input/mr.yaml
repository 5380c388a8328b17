apiVersion: apigee.gcp.upbound.io/v1beta1
kind: AddonsConfig
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: organizations/tidewell-prod-2291
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: api-addons
  resourceVersion: '12379119'
  uid: bce3ef22-e23a-5f25-a000-fd01cd23d1db
spec:
  deletionPolicy: Delete
  forProvider:
    addonsConfig:
    - monetizationConfig:
      - enabled: false
    org: tidewell-prod-2291
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    addonsConfig: []
    id: organizations/tidewell-prod-2291
    org: tidewell-prod-2291
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
