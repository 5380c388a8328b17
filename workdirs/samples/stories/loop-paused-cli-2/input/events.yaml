apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:46:03Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2002'
  uid: c10a36b8-5288-4b71-afcc-5f070d40fcb0
kind: Event
lastTimestamp: '2026-12-25T21:46:03Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:46:03Z'
  name: vol.18f49d5a7c230194
  namespace: default
  resourceVersion: '2004'
  uid: b5f98b5b-6602-4498-b0fe-26360d447e3e
reason: CreatedExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 14
eventTime: null
firstTimestamp: '2026-12-25T21:46:11Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2023'
  uid: c10a36b8-5288-4b71-afcc-5f070d40fcb0
kind: Event
lastTimestamp: '2026-12-25T21:47:19Z'
message: Successfully requested update of external resource
metadata:
  annotations:
    external-name: dsk-7gw2ym73jlme
  creationTimestamp: '2026-12-25T21:46:12Z'
  name: vol.18f49d5c7f768a15
  namespace: default
  resourceVersion: '2093'
  uid: 7b440bd1-1bb4-44e3-9a6f-44b7b62c9f7b
reason: UpdatedExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: '2026-12-25T21:47:19Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2095'
  uid: c10a36b8-5288-4b71-afcc-5f070d40fcb0
kind: Event
lastTimestamp: '2026-12-25T21:47:20Z'
message: Reconciliation is paused either through the `spec.managementPolicies` or
  the pause annotation
metadata:
  annotations:
    external-name: dsk-7gw2ym73jlme
  creationTimestamp: '2026-12-25T21:47:19Z'
  name: vol.18f49d6c4f3a073f
  namespace: default
  resourceVersion: '2100'
  uid: 2da54232-7398-4901-ba9d-4fb66c1c9f69
reason: ReconciliationPaused
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
