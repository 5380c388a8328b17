apiVersion: v1
count: 9
eventTime: null
firstTimestamp: "2025-09-16T08:02:03Z"
involvedObject:
  apiVersion: container.gcp.upbound.io/v1beta2
  kind: NodePool
  name: web
  resourceVersion: "651656"
  uid: 2b155bdd-6a9a-4e04-b5e4-cebaddaf2edc
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: Successfully requested update of external resource
metadata:
  creationTimestamp: "2025-09-16T08:02:03Z"
  name: web.186547d821bde6ad
  namespace: default
  uid: 08430cd4-a75b-403d-94a3-47d821bde6ad
reason: UpdatedExternalResource
reportingComponent: managed/container.gcp.upbound.io/v1beta2, kind=nodepool
reportingInstance: ""
source:
  component: managed/container.gcp.upbound.io/v1beta2, kind=nodepool
type: Normal
