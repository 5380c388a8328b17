apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2025-09-16T08:00:03Z"
involvedObject:
  apiVersion: cloudrun.gcp.m.upbound.io/v1beta1
  kind: V2Service
  name: thumbs
  namespace: media
  resourceVersion: "16043373"
  uid: ab5aac30-8c8a-42f6-8180-502ecd24263c
kind: Event
lastTimestamp: "2025-09-16T08:00:03Z"
message: Successfully requested creation of external resource
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  name: thumbs.1865e12d7ffc7b4f
  namespace: media
  uid: f1e91453-031f-487e-8ad6-e12d7ffc7b4f
reason: CreatedExternalResource
reportingComponent: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
reportingInstance: ""
source:
  component: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
type: Normal
