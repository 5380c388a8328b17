apiVersion: v1
count: 58
eventTime: null
firstTimestamp: "2025-09-16T08:06:03Z"
involvedObject:
  apiVersion: networking.openstack.crossplane.io/v1alpha1
  kind: NetworkV2
  name: lab
  resourceVersion: "1185569"
  uid: 4da8d3ae-3dcc-448d-82f2-61b31b031be7
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: 'async delete failed: failed to delete the resource: [{0 Error deleting openstack_networking_network_v2:
  got 409: NetworkInUse: There are one or more ports still in use on the network.  []}]'
metadata:
  creationTimestamp: "2025-09-16T08:06:03Z"
  name: lab.1865ec4a00eefe0a
  namespace: default
  uid: 57bdf413-6e4b-4bd5-a8e9-ec4a00eefe0a
reason: CannotDeleteExternalResource
reportingComponent: managed/networking.openstack.crossplane.io/v1alpha1, kind=networkv2
reportingInstance: ""
source:
  component: managed/networking.openstack.crossplane.io/v1alpha1, kind=networkv2
type: Warning
