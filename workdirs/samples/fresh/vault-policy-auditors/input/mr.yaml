apiVersion: vault.vault.upbound.io/v1alpha1
kind: Policy
metadata:
  annotations:
    crossplane.io/external-name: auditors
  creationTimestamp: '2025-11-18T08:10:00Z'
  generation: 1
  name: auditors
  resourceVersion: '1380808'
  uid: 1511c8cc-2855-5fa7-a3ee-7c8c1faaae9d
spec:
  deletionPolicy: Delete
  forProvider:
    name: auditors
  initProvider: {}
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    message: '`spec.managementPolicies` is set to a non-default value but the feature is not
      enabled: [Observe]'
    reason: ReconcileError
    status: 'False'
    type: Synced
