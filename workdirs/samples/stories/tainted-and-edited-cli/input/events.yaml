apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:38:15Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '1281'
  uid: 29f8b53e-6059-42df-b59c-0784d97b6aff
kind: Event
lastTimestamp: '2026-12-25T21:38:15Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:38:15Z'
  name: vol.18f49ced9715e350
  namespace: default
  resourceVersion: '1284'
  uid: e955a7e1-6368-431e-8871-859f95e96297
reason: CreatedExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: '2026-12-25T21:38:22Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '1302'
  uid: 29f8b53e-6059-42df-b59c-0784d97b6aff
kind: Event
lastTimestamp: '2026-12-25T21:38:29Z'
message: 'cannot run plan: plan failed: Instance cannot be destroyed: Resource toycli_disk.vol
  has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy
  or reduce the scope of the plan using the -target flag.'
metadata:
  annotations:
    external-name: dsk-3msgmkbul2i6
  creationTimestamp: '2026-12-25T21:38:22Z'
  name: vol.18f49cef535ecb49
  namespace: default
  resourceVersion: '1321'
  uid: b849d8a8-4e3c-4bcb-97d4-9cd0b65c8526
reason: CannotObserveExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
