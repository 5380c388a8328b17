apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2025-09-16T08:00:03Z"
involvedObject:
  apiVersion: cloudplatform.gcp.upbound.io/v1beta2
  kind: ProjectIAMMember
  name: reports-viewer
  resourceVersion: "11886736"
  uid: 43bebd10-955f-4106-a1af-b8fee6ea0132
kind: Event
lastTimestamp: "2025-09-16T08:00:03Z"
message: Successfully requested creation of external resource
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  name: reports-viewer.18650d99e6b0bc6a
  namespace: default
  uid: 1ec1f90b-9901-404a-b188-0d99e6b0bc6a
reason: CreatedExternalResource
reportingComponent: managed/cloudplatform.gcp.upbound.io/v1beta2, kind=projectiammember
reportingInstance: ""
source:
  component: managed/cloudplatform.gcp.upbound.io/v1beta2, kind=projectiammember
type: Normal
