apiVersion: role.keycloak.crossplane.io/v1alpha1
kind: Role
metadata:
  annotations:
    crossplane.io/external-name: auditor
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 1
  name: auditor
  resourceVersion: "2003172"
  uid: 5a7ca0fa-3d31-4922-b60c-5da5a73e8455
spec:
  deletionPolicy: Delete
  forProvider:
    name: auditor
    realmId: staff
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: external resource does not exist'
    reason: ReconcileError
    status: "False"
    type: Synced
