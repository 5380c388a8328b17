apiVersion: v1
items:
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: storage.gcp.m.upbound.io/v1beta1
    kind: Bucket
    name: scans
    namespace: imaging
    resourceVersion: "10057561"
    uid: 1a4b2461-b7e9-46ea-9944-0e90c257574f
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: scans.1865e03edbad0246
    namespace: imaging
    uid: 201c534f-5f1c-4357-9618-e03edbad0246
  reason: UpdatedExternalResource
  reportingComponent: managed/storage.gcp.m.upbound.io/v1beta1, kind=bucket
  reportingInstance: ""
  source:
    component: managed/storage.gcp.m.upbound.io/v1beta1, kind=bucket
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2025-09-16T08:02:03Z"
  involvedObject:
    apiVersion: storage.gcp.upbound.io/v1beta2
    kind: Bucket
    name: orchard-scans
    resourceVersion: "14876914"
    uid: c1c6eef6-02f9-4fed-b58a-1f07d7d301b2
  kind: Event
  lastTimestamp: "2025-09-16T09:00:03Z"
  message: Successfully requested update of external resource
  metadata:
    creationTimestamp: "2025-09-16T08:02:03Z"
    name: orchard-scans.1865c759a1882743
    namespace: default
    uid: a4320f58-e800-4093-8b8b-c759a1882743
  reason: UpdatedExternalResource
  reportingComponent: managed/storage.gcp.upbound.io/v1beta2, kind=bucket
  reportingInstance: ""
  source:
    component: managed/storage.gcp.upbound.io/v1beta2, kind=bucket
  type: Normal
kind: List
metadata:
  resourceVersion: ""
