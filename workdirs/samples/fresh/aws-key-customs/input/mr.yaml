apiVersion: kms.aws.crossplane.io/v1alpha1
kind: Key
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: 82ac3f5d-0f0c-51ce-86d8-cbd160d12a20
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: customs-docs
  resourceVersion: '7731904'
  uid: f7bcda6e-32c1-502f-8c75-bde2c0fb01db
spec:
  deletionPolicy: Delete
  forProvider:
    description: Customs documents
    enabled: true
    policy: "{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"\
      Sid\": \"Admin\",\n      \"Effect\": \"Allow\",\n      \"Principal\": {\n  \
      \      \"AWS\": \"arn:aws:iam::483920175566:root\"\n      },\n      \"Action\"\
      : \"kms:*\",\n      \"Resource\": \"*\"\n    }\n  ]\n}"
    region: eu-west-2
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:kms:eu-west-2:483920175566:key/82ac3f5d-0f0c-51ce-86d8-cbd160d12a20
    enabled: true
    keyID: 82ac3f5d-0f0c-51ce-86d8-cbd160d12a20
    keyManager: CUSTOMER
    keyState: Enabled
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
