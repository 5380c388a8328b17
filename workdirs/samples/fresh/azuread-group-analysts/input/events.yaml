apiVersion: v1
items:
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: groups.azuread.upbound.io/v1beta2
    kind: Group
    name: analysts
    resourceVersion: "14594586"
    uid: 1e43e19f-e421-4e23-a23e-dab95c3c6c38
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: analysts.18656d976d806dc1
    namespace: default
    uid: 0ba41453-e435-4299-824c-6d976d806dc1
  reason: UpdatedExternalResource
  reportingComponent: managed/groups.azuread.upbound.io/v1beta2, kind=group
  reportingInstance: ""
  source:
    component: managed/groups.azuread.upbound.io/v1beta2, kind=group
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: groups.azuread.upbound.io/v1beta1
    kind: Member
    name: analysts-etl
    resourceVersion: "14074481"
    uid: 2475ef33-a0e8-4dd5-bc38-a289b78c356f
  kind: Event
  lastTimestamp: "2025-09-16T08:58:03Z"
  message: Successfully requested creation of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: analysts-etl.1865a1c0ce8fd875
    namespace: default
    uid: a554ad6c-e1ef-4174-83b2-a1c0ce8fd875
  reason: CreatedExternalResource
  reportingComponent: managed/groups.azuread.upbound.io/v1beta1, kind=member
  reportingInstance: ""
  source:
    component: managed/groups.azuread.upbound.io/v1beta1, kind=member
  type: Normal
kind: List
metadata:
  resourceVersion: ""
