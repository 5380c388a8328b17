apiVersion: v1
count: 2
eventTime: null
firstTimestamp: '2026-12-25T21:40:27Z'
involvedObject:
  apiVersion: toysdk.upbound.io/v1beta1
  kind: Disk
  name: base
  resourceVersion: '1578'
  uid: 157ccad5-214a-48eb-89f2-7b4d22293f87
kind: Event
lastTimestamp: '2026-12-25T21:41:04Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:40:27Z'
  name: base.18f49d0c6bea8d92
  namespace: default
  resourceVersion: '1642'
  uid: e0fbbe2e-ecd8-4d5b-b1d7-9f327568461d
reason: CreatedExternalResource
reportingComponent: managed/toysdk.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toysdk.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: '2026-12-25T21:40:48Z'
involvedObject:
  apiVersion: toysdk.upbound.io/v1beta1
  kind: Disk
  name: base
  resourceVersion: '1583'
  uid: 157ccad5-214a-48eb-89f2-7b4d22293f87
kind: Event
lastTimestamp: '2026-12-25T21:40:55Z'
message: Waiting for external resource existence to be confirmed
metadata:
  annotations:
    external-name: dsk-7wlhhoqpvpg7
  creationTimestamp: '2026-12-25T21:40:48Z'
  name: base.18f49d1143a39ab6
  namespace: default
  resourceVersion: '1629'
  uid: fcae5648-2c97-4a6f-bfc5-768eb57661b1
reason: PendingExternalResource
reportingComponent: managed/toysdk.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toysdk.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:40:37Z'
involvedObject:
  apiVersion: toysdk.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '1589'
  uid: b51ce248-8610-4da9-8bec-033da0f78ff3
kind: Event
lastTimestamp: '2026-12-25T21:40:37Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:40:37Z'
  name: vol.18f49d0e9ac300e3
  namespace: default
  resourceVersion: '1590'
  uid: fcbd587a-b63e-459c-b9de-8b681de3b190
reason: CreatedExternalResource
reportingComponent: managed/toysdk.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toysdk.upbound.io/v1beta1, kind=disk
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:40:37Z'
involvedObject:
  apiVersion: toysdk.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '1589'
  uid: b51ce248-8610-4da9-8bec-033da0f78ff3
kind: Event
lastTimestamp: '2026-12-25T21:40:37Z'
message: 'Operation cannot be fulfilled on disks.toysdk.upbound.io "vol": the object
  has been modified; please apply your changes to the latest version and try again'
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:40:37Z'
  name: vol.18f49d0eaa66119f
  namespace: default
  resourceVersion: '1592'
  uid: bd1af845-c3eb-4e71-8022-71be1ef3fa18
reason: CannotUpdateManagedResource
reportingComponent: managed/toysdk.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toysdk.upbound.io/v1beta1, kind=disk
type: Warning
