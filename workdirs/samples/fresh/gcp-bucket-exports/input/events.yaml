apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2025-09-16T08:45:03Z"
involvedObject:
  apiVersion: storage.gcp.upbound.io/v1beta1
  kind: Bucket
  name: orchard-exports
  resourceVersion: "5392189"
  uid: 8a075186-03d9-44ad-bf7a-cd17f980da09
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: external resource does not exist
metadata:
  creationTimestamp: "2025-09-16T08:45:03Z"
  name: orchard-exports.18659ab67a51b479
  namespace: default
  uid: 29f8cff5-7c43-4fd2-bd68-9ab67a51b479
reason: CannotObserveExternalResource
reportingComponent: managed/storage.gcp.upbound.io/v1beta1, kind=bucket
reportingInstance: ""
source:
  component: managed/storage.gcp.upbound.io/v1beta1, kind=bucket
type: Warning
