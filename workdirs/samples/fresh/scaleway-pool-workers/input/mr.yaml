apiVersion: k8s.scaleway.upbound.io/v1alpha1
kind: Pool
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: fr-par/b10a8c0b-ede9-4b4e-a771-b04db3149f28
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: workers
  resourceVersion: "1257248"
  uid: 6cc7a6f7-3039-4527-9d19-93cb6e28a6d1
spec:
  deletionPolicy: Delete
  forProvider:
    clusterId: fr-par/8ce4b16b-22b5-4894-aa86-c421e8759df3
    name: workers
    nodeType: GP1-S
    size: 4
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clusterId: fr-par/8ce4b16b-22b5-4894-aa86-c421e8759df3
    id: fr-par/b10a8c0b-ede9-4b4e-a771-b04db3149f28
    name: workers
    nodeType: DEV1-M
    size: 3
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource scaleway_k8s_pool.workers has lifecycle.prevent_destroy set, but the
      plan calls for this resource to be destroyed. To avoid this error and continue
      with the plan, either disable lifecycle.prevent_destroy or reduce the scope
      of the plan using the -target flag.'
    reason: ReconcileError
    status: "False"
    type: Synced
