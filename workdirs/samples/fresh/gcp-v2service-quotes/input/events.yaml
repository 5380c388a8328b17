apiVersion: v1
items:
- apiVersion: v1
  count: 900
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: cloudrun.gcp.m.upbound.io/v1beta1
    kind: V2Service
    name: quotes
    namespace: shop
    resourceVersion: "953982"
    uid: 254c2d69-32f3-4974-b226-a34581c75712
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: quotes.1865c94ad2a30011
    namespace: shop
    uid: 6448a02b-123b-4c48-a704-c94ad2a30011
  reason: UpdatedExternalResource
  reportingComponent: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
  reportingInstance: ""
  source:
    component: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
  type: Normal
- apiVersion: v1
  count: 21
  eventTime: null
  firstTimestamp: "2025-09-16T08:45:03Z"
  involvedObject:
    apiVersion: cloudrun.gcp.m.upbound.io/v1beta1
    kind: V2Service
    name: quotes
    namespace: shop
    resourceVersion: "953982"
    uid: 254c2d69-32f3-4974-b226-a34581c75712
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: 'async update failed: failed to update the resource: [{0 Error updating
    Service: googleapi: Error 429: Quota exceeded for quota metric ''Write requests''
    and limit ''Write requests per minute per region'' of service ''run.googleapis.com''  []}]'
  metadata:
    creationTimestamp: "2025-09-16T08:45:03Z"
    name: quotes.18654a0d56a43b22
    namespace: shop
    uid: c492d4b1-e217-40de-b250-4a0d56a43b22
  reason: CannotUpdateExternalResource
  reportingComponent: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
  reportingInstance: ""
  source:
    component: managed/cloudrun.gcp.m.upbound.io/v1beta1, kind=v2service
  type: Warning
kind: List
metadata:
  resourceVersion: ""
