apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2025-09-16T08:30:03Z"
involvedObject:
  apiVersion: servicebus.azure.upbound.io/v1beta1
  kind: Queue
  name: invoices
  resourceVersion: "14837702"
  uid: 16cc6090-3823-49b7-9a75-f30819302232
kind: Event
lastTimestamp: "2025-09-16T08:40:03Z"
message: Successfully requested update of external resource
metadata:
  creationTimestamp: "2025-09-16T08:30:03Z"
  name: invoices.186555530d331868
  namespace: default
  uid: 02e2c714-4194-41ec-9abf-55530d331868
reason: UpdatedExternalResource
reportingComponent: managed/servicebus.azure.upbound.io/v1beta1, kind=queue
reportingInstance: ""
source:
  component: managed/servicebus.azure.upbound.io/v1beta1, kind=queue
type: Normal
