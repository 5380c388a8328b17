apiVersion: v1
count: 14
eventTime: null
firstTimestamp: "2025-09-16T08:02:03Z"
involvedObject:
  apiVersion: autoscaling.aws.upbound.io/v1beta2
  kind: AutoscalingGroup
  name: encoders
  resourceVersion: "15869965"
  uid: 317fbfcf-eda0-41b8-acea-76016bcfd95d
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: Successfully requested update of external resource
metadata:
  creationTimestamp: "2025-09-16T08:02:03Z"
  name: encoders.186523cb69d03a88
  namespace: default
  uid: 44155dc7-96ce-4d40-aec7-23cb69d03a88
reason: UpdatedExternalResource
reportingComponent: managed/autoscaling.aws.upbound.io/v1beta2, kind=autoscalinggroup
reportingInstance: ""
source:
  component: managed/autoscaling.aws.upbound.io/v1beta2, kind=autoscalinggroup
type: Normal
