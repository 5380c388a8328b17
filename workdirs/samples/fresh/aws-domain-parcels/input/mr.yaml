apiVersion: opensearch.aws.upbound.io/v1beta2
kind: Domain
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: arn:aws:es:eu-west-2:483920175566:domain/parcel-search
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: parcel-search
  resourceVersion: '7731904'
  uid: 802a8535-b607-5b8b-9881-fffbcbdace5f
spec:
  deletionPolicy: Delete
  forProvider:
    clusterConfig:
      instanceCount: 1
      instanceType: m6g.large.search
    domainName: parcel-search
    ebsOptions:
      ebsEnabled: true
      volumeSize: 30
      volumeType: gp2
    engineVersion: OpenSearch_2.11
    region: eu-west-2
    tags:
      crossplane-kind: domain.opensearch.aws.upbound.io
      crossplane-name: parcel-search
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:es:eu-west-2:483920175566:domain/parcel-search
    clusterConfig:
      instanceCount: 1
      instanceType: m6g.large.search
    domainName: parcel-search
    ebsOptions:
      ebsEnabled: true
      volumeSize: 30
      volumeType: gp2
    engineVersion: OpenSearch_2.11
    id: arn:aws:es:eu-west-2:483920175566:domain/parcel-search
    region: eu-west-2
    tags:
      crossplane-kind: domain.opensearch.aws.upbound.io
      crossplane-name: parcel-search
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: domain.opensearch.aws.upbound.io
      crossplane-name: parcel-search
      crossplane-providerconfig: default
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
