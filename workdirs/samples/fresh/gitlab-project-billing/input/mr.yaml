apiVersion: projects.gitlab.crossplane.io/v1alpha1
kind: Project
metadata:
  annotations:
    crossplane.io/external-create-failed: "2025-09-16T09:00:03Z"
    crossplane.io/external-create-pending: "2025-09-16T09:00:03Z"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: billing
  resourceVersion: "7516140"
  uid: 2e240471-0a34-41fc-acf1-f85786dba9e7
spec:
  deletionPolicy: Delete
  forProvider:
    name: billing
    namespaceId: 4412
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: Creating
    status: "False"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'create failed: cannot create Gitlab project: POST https://gitlab.example.com/api/v4/projects:
      400 {message: {name: [has already been taken]}, {path: [has already been taken]}}'
    reason: ReconcileError
    status: "False"
    type: Synced
