apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2025-09-16T08:00:03Z"
involvedObject:
  apiVersion: groups.azuread.upbound.io/v1beta1
  kind: Group
  name: oncall
  resourceVersion: "4698353"
  uid: ffd5e8fc-fa0e-4a9b-986a-b10ddee8244b
kind: Event
lastTimestamp: "2025-09-16T08:50:03Z"
message: Successfully requested creation of external resource
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  name: oncall.1865541b0b53cabf
  namespace: default
  uid: f71b181e-7513-42d7-ae2f-541b0b53cabf
reason: CreatedExternalResource
reportingComponent: managed/groups.azuread.upbound.io/v1beta1, kind=group
reportingInstance: ""
source:
  component: managed/groups.azuread.upbound.io/v1beta1, kind=group
type: Normal
