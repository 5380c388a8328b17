apiVersion: s3.aws.upbound.io/v1beta2
kind: Bucket
metadata:
  annotations:
    crossplane.io/external-name: arn:aws:s3:::logs
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: x1
  uid: 20210023-fc38-5024-90fc-c1c3effc934e
spec:
  forProvider:
    region: eu-west-1
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    message: 'observe failed: failed to observe the resource: [{0 reading S3 Bucket
      (arn:aws:s3:::logs): InvalidARNError: invalid ARN  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
