apiVersion: v1
count: 5
eventTime: null
firstTimestamp: "2025-09-16T08:30:03Z"
involvedObject:
  apiVersion: cloudrun.gcp.upbound.io/v1beta2
  kind: V2Job
  name: nightly
  resourceVersion: "9676521"
  uid: aba495ca-d32e-4b3c-9024-601e90ec7ef3
kind: Event
lastTimestamp: "2025-09-16T08:54:03Z"
message: Successfully requested update of external resource
metadata:
  creationTimestamp: "2025-09-16T08:30:03Z"
  name: nightly.18656ebf40c4ca59
  namespace: default
  uid: bd452c76-642b-4442-ab3e-6ebf40c4ca59
reason: UpdatedExternalResource
reportingComponent: managed/cloudrun.gcp.upbound.io/v1beta2, kind=v2job
reportingInstance: ""
source:
  component: managed/cloudrun.gcp.upbound.io/v1beta2, kind=v2job
type: Normal
