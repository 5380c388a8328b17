apiVersion: iam.aws.upbound.io/v1beta1
kind: Policy
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: manifest-read
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: manifest-read
  resourceVersion: '7731904'
  uid: d9ea68ea-3f4c-51ea-b01f-8dd669b78b08
spec:
  deletionPolicy: Delete
  forProvider:
    path: /
    policy: "{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"\
      Effect\": \"Permit\",\n      \"Action\": \"s3:GetObject\",\n      \"Resource\"\
      : \"arn:aws:s3:::parcel-manifests/*\"\n    }\n  ]\n}"
    tags:
      crossplane-kind: policy.iam.aws.upbound.io
      crossplane-name: manifest-read
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:iam::483920175566:policy/manifest-read
    id: arn:aws:iam::483920175566:policy/manifest-read
    path: /
    policy: '{"Statement":[{"Action":"s3:GetObject","Effect":"Allow","Resource":"arn:aws:s3:::parcel-manifests/*"}],"Version":"2012-10-17"}'
    tags:
      crossplane-kind: policy.iam.aws.upbound.io
      crossplane-name: manifest-read
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: policy.iam.aws.upbound.io
      crossplane-name: manifest-read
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
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: "async update failed: failed to update the resource: [{0 updating IAM\
      \ Policy (arn:aws:iam::483920175566:policy/manifest-read): MalformedPolicyDocument:\
      \ Syntax errors in policy.\n\tstatus code: 400, request id: e20742c2-3e78-5dca-ae4c-3becc4fb6e4d\
      \  []}]"
    reason: AsyncUpdateFailure
    status: 'False'
    type: LastAsyncOperation
