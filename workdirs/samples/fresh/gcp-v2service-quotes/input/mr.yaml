apiVersion: cloudrun.gcp.m.upbound.io/v1beta1
kind: V2Service
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: quotes
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: quotes
  namespace: shop
  resourceVersion: "953982"
  uid: 254c2d69-32f3-4974-b226-a34581c75712
spec:
  forProvider:
    location: europe-west1
  managementPolicies:
  - "*"
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  atProvider:
    id: projects/orchard-prod/locations/europe-west1/services/quotes
    location: europe-west1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'update failed: async update failed: failed to update the resource: [{0
      Error updating Service: googleapi: Error 429: Quota exceeded for quota metric
      ''Write requests'' and limit ''Write requests per minute per region'' of service
      ''run.googleapis.com''  []}]'
    reason: ReconcileError
    status: "False"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'async update failed: failed to update the resource: [{0 Error updating
      Service: googleapi: Error 429: Quota exceeded for quota metric ''Write requests''
      and limit ''Write requests per minute per region'' of service ''run.googleapis.com''  []}]'
    reason: AsyncUpdateFailure
    status: "False"
    type: LastAsyncOperation
