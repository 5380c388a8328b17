apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2025-09-16T08:45:03Z"
involvedObject:
  apiVersion: client.keycloak.crossplane.io/v1alpha1
  kind: RoleMapper
  name: portal-viewer
  resourceVersion: "12900057"
  uid: 52cf5b54-aa6e-4759-8078-18c77b531813
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: 'async create failed: failed to create the resource: [{0 error sending GET
  request to /admin/realms/staff/roles-by-id/viewer: 404 Not Found. Response body:
  {"error":"Could not find role with id"}  []}]'
metadata:
  creationTimestamp: "2025-09-16T08:45:03Z"
  name: portal-viewer.1865593c8fb16ea3
  namespace: default
  uid: 5cc5a99e-922c-4c68-af3d-593c8fb16ea3
reason: CannotCreateExternalResource
reportingComponent: managed/client.keycloak.crossplane.io/v1alpha1, kind=rolemapper
reportingInstance: ""
source:
  component: managed/client.keycloak.crossplane.io/v1alpha1, kind=rolemapper
type: Warning
