apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:02:39Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2270'
  uid: eae19475-8eac-4397-8e18-e1cfb1a6a5d8
kind: Event
lastTimestamp: '2026-12-25T21:02:39Z'
message: Successfully requested creation of external resource
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:02:39Z'
  name: vol.18f49afc2f3224f9
  namespace: default
  resourceVersion: '2271'
  uid: 070837fc-251a-4acb-ade2-16de806da074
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
firstTimestamp: '2026-12-25T21:02:42Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2272'
  uid: eae19475-8eac-4397-8e18-e1cfb1a6a5d8
kind: Event
lastTimestamp: '2026-12-25T21:02:42Z'
message: 'Operation cannot be fulfilled on disks.toycli.upbound.io "vol": the object
  has been modified; please apply your changes to the latest version and try again'
metadata:
  annotations:
    external-name: ''
  creationTimestamp: '2026-12-25T21:02:42Z'
  name: vol.18f49afcfd823300
  namespace: default
  resourceVersion: '2274'
  uid: a4deb3f3-0772-4911-aa9d-ce60fb6ac65a
reason: CannotUpdateManagedResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: '2026-12-25T21:03:05Z'
involvedObject:
  apiVersion: toycli.upbound.io/v1beta1
  kind: Disk
  name: vol
  resourceVersion: '2278'
  uid: eae19475-8eac-4397-8e18-e1cfb1a6a5d8
kind: Event
lastTimestamp: '2026-12-25T21:03:05Z'
message: 'cannot run plan: plan failed: Instance cannot be destroyed: Resource toycli_disk.vol
  has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.
  To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy
  or reduce the scope of the plan using the -target flag.'
metadata:
  annotations:
    external-name: dsk-7mdeka7gzuyn
  creationTimestamp: '2026-12-25T21:03:05Z'
  name: vol.18f49b024f1358a2
  namespace: default
  resourceVersion: '2280'
  uid: 91b2ab8c-3f97-4774-8813-c9d9c34640f5
reason: CannotObserveExternalResource
reportingComponent: managed/toycli.upbound.io/v1beta1, kind=disk
reportingInstance: ''
source:
  component: managed/toycli.upbound.io/v1beta1, kind=disk
type: Warning
