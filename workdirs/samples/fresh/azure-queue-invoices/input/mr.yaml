apiVersion: servicebus.azure.upbound.io/v1beta1
kind: Queue
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: invoices
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 4
  name: invoices
  resourceVersion: "14837702"
  uid: 16cc6090-3823-49b7-9a75-f30819302232
spec:
  deletionPolicy: Delete
  forProvider:
    lockDuration: PT1M
    maxDeliveryCount: 20
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.ServiceBus/namespaces/bus/queues/invoices
    lockDuration: PT1M
    maxDeliveryCount: 20
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
