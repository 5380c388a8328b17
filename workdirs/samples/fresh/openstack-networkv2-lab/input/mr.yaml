apiVersion: networking.openstack.crossplane.io/v1alpha1
kind: NetworkV2
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: f9664ea1-8033-41b3-9f81-d07d8c9e072d
  creationTimestamp: "2025-09-16T08:00:03Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2025-09-16T08:05:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: lab
  resourceVersion: "1185569"
  uid: 4da8d3ae-3dcc-448d-82f2-61b31b031be7
spec:
  deletionPolicy: Delete
  forProvider:
    name: lab
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: f9664ea1-8033-41b3-9f81-d07d8c9e072d
    name: lab
  conditions:
  - lastTransitionTime: "2025-09-16T08:05:03Z"
    reason: Deleting
    status: "False"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:06:03Z"
    message: 'delete failed: async delete failed: failed to delete the resource: [{0
      Error deleting openstack_networking_network_v2: got 409: NetworkInUse: There
      are one or more ports still in use on the network.  []}]'
    reason: ReconcileError
    status: "False"
    type: Synced
