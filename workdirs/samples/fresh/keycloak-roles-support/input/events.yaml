apiVersion: v1
items:
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: group.keycloak.crossplane.io/v1alpha1
    kind: Roles
    name: support-base
    resourceVersion: "12939141"
    uid: 08a2fde7-c1cf-43b5-b8de-ef127c917190
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: support-base.18650cbc839c893d
    namespace: default
    uid: e4c8be34-c85e-4b1f-b178-0cbc839c893d
  reason: UpdatedExternalResource
  reportingComponent: managed/group.keycloak.crossplane.io/v1alpha1, kind=roles
  reportingInstance: ""
  source:
    component: managed/group.keycloak.crossplane.io/v1alpha1, kind=roles
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: group.keycloak.crossplane.io/v1alpha1
    kind: Roles
    name: support-extra
    resourceVersion: "10997613"
    uid: 0a6f282a-3e28-40f9-81c2-3548805b0df7
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: support-extra.1865066622fbc743
    namespace: default
    uid: 934bdab0-d4d1-4fd5-9fc0-066622fbc743
  reason: UpdatedExternalResource
  reportingComponent: managed/group.keycloak.crossplane.io/v1alpha1, kind=roles
  reportingInstance: ""
  source:
    component: managed/group.keycloak.crossplane.io/v1alpha1, kind=roles
  type: Normal
kind: List
metadata:
  resourceVersion: ""
