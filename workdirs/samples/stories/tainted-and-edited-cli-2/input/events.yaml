apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:57:59Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '313'
  uid: 1b0042bb-9853-4159-adc5-9ad575a81492
kind: Event
lastTimestamp: '2026-12-25T21:57:59Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:57:59Z'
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
    time: '2026-12-25T21:57:59Z'
  name: vol.18f49e0142a0a891
  namespace: default
  resourceVersion: '314'
  uid: 8c8bafa7-c630-4fe7-80b9-476c28ebdc03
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
firstTimestamp: '2026-12-25T21:58:02Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '316'
  uid: 1b0042bb-9853-4159-adc5-9ad575a81492
kind: Event
lastTimestamp: '2026-12-25T21:58:02Z'
message: 'Operation cannot be fulfilled on disks.toycli.upbound.io "vol": the object
  has been modified; please apply your changes to the latest version and try again'
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:58:02Z'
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
    time: '2026-12-25T21:58:02Z'
  name: vol.18f49e01eac34235
  namespace: default
  resourceVersion: '318'
  uid: 47f848d0-864f-4f6c-870d-687b7adde08b
reason: CannotUpdateManagedResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
---
apiVersion: v1
count: 7
eventTime: null
firstTimestamp: '2026-12-25T21:58:08Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '323'
  uid: 1b0042bb-9853-4159-adc5-9ad575a81492
kind: Event
lastTimestamp: '2026-12-25T21:59:35Z'
message: 'cannot run plan: plan failed: Instance cannot be destroyed: Resource toycli_disk.vol
  has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy
  or reduce the scope of the plan using the -target flag.'
metadata:
  annotations:
    external-name: dsk-a7cnxlw4o3vc
  creationTimestamp: '2026-12-25T21:58:08Z'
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
    time: '2026-12-25T21:59:35Z'
  name: vol.18f49e0372d10f1f
  namespace: default
  resourceVersion: '395'
  uid: 3b76ab76-14bc-47ae-b6ed-46c34f31c223
reason: CannotObserveExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:59:18Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '385'
  uid: 1b0042bb-9853-4159-adc5-9ad575a81492
kind: Event
lastTimestamp: '2026-12-25T21:59:18Z'
message: Reconciliation is paused either through the `spec.managementPolicies` or
  the pause annotation
metadata:
  annotations:
    external-name: dsk-a7cnxlw4o3vc
  creationTimestamp: '2026-12-25T21:59:18Z'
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
    time: '2026-12-25T21:59:18Z'
  name: vol.18f49e139854890b
  namespace: default
  resourceVersion: '386'
  uid: 41c16301-ad84-4d06-b4bc-759a3b537876
reason: ReconciliationPaused
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Normal
