apiVersion: topic.kafka.crossplane.io/v1alpha1
kind: Topic
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: refunds
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: refunds
  resourceVersion: "7042678"
  uid: a5dfd59f-d393-4f23-92df-b35ac0b5b762
spec:
  deletionPolicy: Delete
  forProvider:
    partitions: 4
    replicationFactor: 3
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: refunds
    partitions: 12
    replicationFactor: 3
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'update failed: cannot update topic partitions: INVALID_PARTITIONS: Number
      of partitions is below 1.'
    reason: ReconcileError
    status: "False"
    type: Synced
