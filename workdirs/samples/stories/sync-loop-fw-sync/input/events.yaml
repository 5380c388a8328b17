apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:42:46Z'
involvedObject:
  apiVersion: toyfw.upbound.io/v1beta1
  kind: Volume
  name: vol
  resourceVersion: '1766'
  uid: e2e9cdef-3475-4502-9948-e9392fe5a2eb
kind: Event
lastTimestamp: '2026-12-25T21:42:46Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: dsk-uucg7ny27plq
  creationTimestamp: '2026-12-25T21:42:46Z'
  name: vol.18f49d2ca970a20e
  namespace: default
  resourceVersion: '1767'
  uid: 5e949459-63da-4d69-be11-6902c8f43468
reason: CreatedExternalResource
reportingComponent: managed/toyfw.upbound.io/v1beta1, kind=volume
reportingInstance: ''
source:
  component: managed/toyfw.upbound.io/v1beta1, kind=volume
type: Normal
---
apiVersion: v1
count: 8
eventTime: null
firstTimestamp: '2026-12-25T21:42:46Z'
involvedObject:
  apiVersion: toyfw.upbound.io/v1beta1
  kind: Volume
  name: vol
  resourceVersion: '1768'
  uid: e2e9cdef-3475-4502-9948-e9392fe5a2eb
kind: Event
lastTimestamp: '2026-12-25T21:43:10Z'
message: Successfully requested update of external resource
metadata:
  annotations:
    external-name: dsk-uucg7ny27plq
  creationTimestamp: '2026-12-25T21:42:47Z'
  name: vol.18f49d2cc9c6b33d
  namespace: default
  resourceVersion: '1794'
  uid: d7bea6a4-7d7d-4797-885a-8e4fe5a82518
reason: UpdatedExternalResource
reportingComponent: managed/toyfw.upbound.io/v1beta1, kind=volume
reportingInstance: ''
source:
  component: managed/toyfw.upbound.io/v1beta1, kind=volume
type: Normal
