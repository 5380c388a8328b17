apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2025-09-16T08:58:03Z"
  involvedObject:
    apiVersion: applications.azuread.upbound.io/v1beta2
    kind: Application
    name: kiosk
    resourceVersion: "5058798"
    uid: 8ad68315-6e81-4a73-92b7-023f2e6e45bc
  kind: Event
  lastTimestamp: "2025-09-16T08:58:03Z"
  message: 'async create failed: failed to create the resource: [{0 Failed to patch
    application after creating, with object ID: "b637b17a-f08a-4ed8-850c-18cccde915da"
    unexpected status 404 (404 Not Found) with error: Request_ResourceNotFound  []}]'
  metadata:
    creationTimestamp: "2025-09-16T08:58:03Z"
    name: kiosk.1865d783fc8014141
    namespace: default
    uid: c4ca4238-a0b9-4382-8dcc-509a6f75849b
  reason: CannotCreateExternalResource
  reportingComponent: managed/applications.azuread.upbound.io/v1beta2, kind=application
  reportingInstance: ""
  source:
    component: managed/applications.azuread.upbound.io/v1beta2, kind=application
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2025-09-16T08:59:03Z"
  involvedObject:
    apiVersion: applications.azuread.upbound.io/v1beta2
    kind: Application
    name: kiosk
    resourceVersion: "5058798"
    uid: 8ad68315-6e81-4a73-92b7-023f2e6e45bc
  kind: Event
  lastTimestamp: "2025-09-16T08:59:03Z"
  message: 'async create failed: failed to create the resource: [{0 Failed to patch
    application after creating, with object ID: "61620957-a144-4c94-aa14-3cf99a7d24fa"
    unexpected status 404 (404 Not Found) with error: Request_ResourceNotFound  []}]'
  metadata:
    creationTimestamp: "2025-09-16T08:59:03Z"
    name: kiosk.1865d783fc8014142
    namespace: default
    uid: c81e728d-9d4c-4f63-af06-7f89cc14862c
  reason: CannotCreateExternalResource
  reportingComponent: managed/applications.azuread.upbound.io/v1beta2, kind=application
  reportingInstance: ""
  source:
    component: managed/applications.azuread.upbound.io/v1beta2, kind=application
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2025-09-16T09:00:03Z"
  involvedObject:
    apiVersion: applications.azuread.upbound.io/v1beta2
    kind: Application
    name: kiosk
    resourceVersion: "5058798"
    uid: 8ad68315-6e81-4a73-92b7-023f2e6e45bc
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: 'async create failed: failed to create the resource: [{0 Failed to patch
    application after creating, with object ID: "f7ab469d-1dc7-4166-bc87-4dadcc0dd854"
    unexpected status 404 (404 Not Found) with error: Request_ResourceNotFound  []}]'
  metadata:
    creationTimestamp: "2025-09-16T09:00:03Z"
    name: kiosk.1865d783fc8014143
    namespace: default
    uid: eccbc87e-4b5c-42fe-a830-8fd9f2a7baf3
  reason: CannotCreateExternalResource
  reportingComponent: managed/applications.azuread.upbound.io/v1beta2, kind=application
  reportingInstance: ""
  source:
    component: managed/applications.azuread.upbound.io/v1beta2, kind=application
  type: Warning
kind: List
metadata:
  resourceVersion: ""
