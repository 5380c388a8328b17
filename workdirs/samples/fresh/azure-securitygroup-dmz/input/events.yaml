apiVersion: v1
count: 6
eventTime: null
firstTimestamp: "2025-09-16T08:02:03Z"
involvedObject:
  apiVersion: network.azure.upbound.io/v1beta1
  kind: SecurityGroup
  name: dmz
  resourceVersion: "5324692"
  uid: a024d1a4-226f-403c-8787-db96c956b3cb
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: Successfully requested update of external resource
metadata:
  creationTimestamp: "2025-09-16T08:02:03Z"
  name: dmz.18657b78fac04bd8
  namespace: default
  uid: 773b5a8f-5d00-4f25-abc9-7b78fac04bd8
reason: UpdatedExternalResource
reportingComponent: managed/network.azure.upbound.io/v1beta1, kind=securitygroup
reportingInstance: ""
source:
  component: managed/network.azure.upbound.io/v1beta1, kind=securitygroup
type: Normal
