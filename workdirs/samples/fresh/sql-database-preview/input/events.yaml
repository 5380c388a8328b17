apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2025-09-16T08:45:03Z"
involvedObject:
  apiVersion: postgresql.sql.crossplane.io/v1alpha1
  kind: Database
  name: preview
  resourceVersion: "12070433"
  uid: 675de7ee-49ee-4a67-9ff3-493d64bd4bb1
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: 'cannot get ProviderConfig: ProviderConfig.postgresql.sql.crossplane.io "default"
  not found'
metadata:
  creationTimestamp: "2025-09-16T08:45:03Z"
  name: preview.18652c6c74414d7c
  namespace: default
  uid: ef21e0e2-f6d5-4524-a7ed-2c6c74414d7c
reason: CannotConnectToProvider
reportingComponent: managed/postgresql.sql.crossplane.io/v1alpha1, kind=database
reportingInstance: ""
source:
  component: managed/postgresql.sql.crossplane.io/v1alpha1, kind=database
type: Warning
