apiVersion: s3.aws.m.upbound.io/v1beta1
kind: BucketPolicy
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: parcel-labels
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: parcel-labels
  namespace: shipping
  resourceVersion: '7731904'
  uid: d0fda84f-5f47-5a49-bb99-e7d0131bbbe2
spec:
  forProvider:
    bucket: parcel-labels
    policy: "{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"\
      Sid\": \"List\",\n      \"Effect\": \"Allow\",\n      \"Principal\": {\n   \
      \     \"AWS\": [\n          \"arn:aws:iam::483920175566:role/eks/north\",\n\
      \          \"arn:aws:iam::483920175566:role/eks/south\",\n          \"arn:aws:iam::483920175566:role/eks/west\"\
      \n        ]\n      },\n      \"Action\": [\n        \"s3:ListBucket\"\n    \
      \  ],\n      \"Resource\": [\n        \"arn:aws:s3:::parcel-labels\"\n     \
      \ ]\n    },\n    {\n      \"Sid\": \"Objects\",\n      \"Effect\": \"Allow\"\
      ,\n      \"Principal\": {\n        \"AWS\": [\n          \"arn:aws:iam::483920175566:role/eks/north\"\
      ,\n          \"arn:aws:iam::483920175566:role/eks/south\",\n          \"arn:aws:iam::483920175566:role/eks/west\"\
      \n        ]\n      },\n      \"Action\": [\n        \"s3:PutObject\",\n    \
      \    \"s3:GetObject\"\n      ],\n      \"Resource\": \"arn:aws:s3:::parcel-labels/*\"\
      \n    }\n  ]\n}"
    region: eu-west-2
  managementPolicies:
  - Create
  - LateInitialize
  - Observe
  - Update
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  atProvider:
    bucket: parcel-labels
    id: parcel-labels
    policy: '{"Statement":[{"Action":"s3:ListBucket","Effect":"Allow","Principal":{"AWS":["arn:aws:iam::483920175566:role/eks/west","arn:aws:iam::483920175566:role/eks/south","arn:aws:iam::483920175566:role/eks/north"]},"Resource":"arn:aws:s3:::parcel-labels","Sid":"List"},{"Action":["s3:PutObject","s3:GetObject"],"Effect":"Allow","Principal":{"AWS":["arn:aws:iam::483920175566:role/eks/west","arn:aws:iam::483920175566:role/eks/south","arn:aws:iam::483920175566:role/eks/north"]},"Resource":"arn:aws:s3:::parcel-labels/*","Sid":"Objects"}],"Version":"2012-10-17"}'
    region: eu-west-2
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
