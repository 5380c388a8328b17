apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: Table
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: scan-events
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: scan-events
  resourceVersion: '7731904'
  uid: bc6bc148-7ae4-5f5d-a627-cf16ac6afcce
spec:
  deletionPolicy: Delete
  forProvider:
    attribute:
    - name: ParcelId
      type: S
    billingMode: PROVISIONED
    deletionProtectionEnabled: false
    hashKey: ParcelId
    readCapacity: 2
    region: eu-west-2
    tags:
      crossplane-kind: table.dynamodb.aws.upbound.io
      crossplane-name: scan-events
      crossplane-providerconfig: default
    writeCapacity: 2
  initProvider:
    readCapacity: 2
    writeCapacity: 2
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:dynamodb:eu-west-2:483920175566:table/scan-events
    attribute:
    - name: ParcelId
      type: S
    billingMode: PROVISIONED
    deletionProtectionEnabled: false
    hashKey: ParcelId
    id: scan-events
    readCapacity: 25
    region: eu-west-2
    tags:
      crossplane-kind: table.dynamodb.aws.upbound.io
      crossplane-name: scan-events
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: table.dynamodb.aws.upbound.io
      crossplane-name: scan-events
      crossplane-providerconfig: default
    writeCapacity: 2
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
