apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2025-09-16T08:00:03Z"
involvedObject:
  apiVersion: sql.gcp.upbound.io/v1beta1
  kind: DatabaseInstance
  name: fresh
  resourceVersion: "72934"
  uid: f2d72270-5bc2-4a66-80a1-2a1c322c9f2a
kind: Event
lastTimestamp: "2025-09-16T08:00:03Z"
message: Successfully requested creation of external resource
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  name: fresh.1865d3e5924b7cba
  namespace: default
  uid: 46434d41-b0ce-4807-8412-d3e5924b7cba
reason: CreatedExternalResource
reportingComponent: managed/sql.gcp.upbound.io/v1beta1, kind=databaseinstance
reportingInstance: ""
source:
  component: managed/sql.gcp.upbound.io/v1beta1, kind=databaseinstance
type: Normal
