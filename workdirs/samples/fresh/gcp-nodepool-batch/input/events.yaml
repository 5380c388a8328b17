apiVersion: events.k8s.io/v1
deprecatedCount: 19
deprecatedFirstTimestamp: "2025-09-16T08:02:03Z"
deprecatedLastTimestamp: "2025-09-16T09:00:03Z"
deprecatedSource:
  component: managed/container.gcp.upbound.io/v1beta2, kind=nodepool
eventTime: null
kind: Event
metadata:
  creationTimestamp: "2025-09-16T08:02:03Z"
  name: batch.186552050f312c4e
  namespace: default
  uid: cd274008-3ca6-4397-aa19-52050f312c4e
note: Successfully requested update of external resource
reason: UpdatedExternalResource
regarding:
  apiVersion: container.gcp.upbound.io/v1beta2
  kind: NodePool
  name: batch
  resourceVersion: "11171633"
  uid: 1357603d-d88b-4309-8654-59b00802b78e
reportingController: managed/container.gcp.upbound.io/v1beta2, kind=nodepool
type: Normal
