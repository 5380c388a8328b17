apiVersion: vault.vault.upbound.io/v1alpha1
kind: Policy
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: readers
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: readers
  resourceVersion: "3773244"
  uid: f27296f2-d9ed-49ed-a2de-d723b9cc94ab
spec:
  deletionPolicy: Delete
  forProvider:
    name: readers
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: readers
    name: readers
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: "observe failed: failed to observe the resource: [{0 error reading from\
      \ Vault: Error making API request.\n\nURL: GET https://vault.example.com:8200/v1/sys/policies/acl/readers\n\
      Code: 403. Errors:\n\n* 2 errors occurred:\n\t* permission denied\n\t* invalid\
      \ token\n\n  []}]"
    reason: ReconcileError
    status: "False"
    type: Synced
