apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T22:16:06Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '822'
  uid: 133bebcf-ea22-490a-8797-b28669bff303
kind: Event
lastTimestamp: '2026-12-25T22:16:06Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T22:16:06Z'
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:count: {}
      f:firstTimestamp: {}
      f:involvedObject: {}
      f:lastTimestamp: {}
      f:message: {}
      f:metadata:
        f:annotations:
          .: {}
          f:external-name: {}
      f:reason: {}
      f:reportingComponent: {}
      f:source:
        f:component: {}
      f:type: {}
    manager: provider
    operation: Update
    time: '2026-12-25T22:16:06Z'
  name: vol.18f49efe5180f8f3
  namespace: default
  resourceVersion: '823'
  uid: 3a9ca7a5-5ecc-457c-9378-a4765c709a77
reason: CreatedExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T22:16:08Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '825'
  uid: 133bebcf-ea22-490a-8797-b28669bff303
kind: Event
lastTimestamp: '2026-12-25T22:16:08Z'
message: 'Operation cannot be fulfilled on disks.toycli.upbound.io "vol": the object
  has been modified; please apply your changes to the latest version and try again'
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T22:16:08Z'
  managedFields:
  - apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:count: {}
      f:firstTimestamp: {}
      f:involvedObject: {}
      f:lastTimestamp: {}
      f:message: {}
      f:metadata:
        f:annotations:
          .: {}
          f:external-name: {}
      f:reason: {}
      f:reportingComponent: {}
      f:source:
        f:component: {}
      f:type: {}
    manager: provider
    operation: Update
    time: '2026-12-25T22:16:08Z'
  name: vol.18f49efed3f481cf
  namespace: default
  resourceVersion: '827'
  uid: aa88acfd-ed57-4526-ad35-8286b57b2ade
reason: CannotUpdateManagedResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
