apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketLifecycleConfiguration
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: orchard-archive
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: archive
  resourceVersion: "10475633"
  uid: bf9fb6cd-b4b2-48cc-b45d-d613f149170f
spec:
  deletionPolicy: Delete
  forProvider:
    bucket: orchard-archive
    region: eu-north-1
    rule:
    - id: trim
      noncurrentVersionExpiration:
        newerNoncurrentVersions: "3"
        noncurrentDays: 7
      status: Enabled
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    bucket: orchard-archive
    id: orchard-archive
    region: eu-north-1
    rule:
    - id: trim
      noncurrentVersionExpiration:
        newerNoncurrentVersions: "3"
        noncurrentDays: 7
      status: Enabled
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
