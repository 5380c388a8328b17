apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2025-09-16T08:45:03Z"
involvedObject:
  apiVersion: secretmanager.gcp.upbound.io/v1beta1
  kind: Secret
  name: webhook
  resourceVersion: "15932214"
  uid: 05ec9cfa-bdf6-4c2e-81bb-078c677c8bcb
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: 'failed to observe the resource: [{0 Error when reading or editing SecretManagerSecret
  "projects/orchard-prod/secrets/webhook": googleapi: Error 403: Permission ''secretmanager.secrets.get''
  denied for resource ''projects/orchard-prod/secrets/webhook'' (or it may not exist).  []}]'
metadata:
  creationTimestamp: "2025-09-16T08:45:03Z"
  name: webhook.18658fb91f97a6b7
  namespace: default
  uid: d08a0367-9484-4f69-9215-8fb91f97a6b7
reason: CannotObserveExternalResource
reportingComponent: managed/secretmanager.gcp.upbound.io/v1beta1, kind=secret
reportingInstance: ""
source:
  component: managed/secretmanager.gcp.upbound.io/v1beta1, kind=secret
type: Warning
