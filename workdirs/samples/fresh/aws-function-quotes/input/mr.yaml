apiVersion: lambda.aws.upbound.io/v1beta1
kind: Function
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: rate-quote
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: rate-quote
  resourceVersion: '7731904'
  uid: ec541d47-e3c4-5ffe-9d8e-0c11a1f551c9
spec:
  deletionPolicy: Delete
  forProvider:
    architectures:
    - x86_64
    environment:
    - variables:
        LOG_LEVEL: info
        maxRetries: '3'
    ephemeralStorage:
    - size: 512
    handler: app.handler
    memorySize: 256
    packageType: Zip
    region: eu-west-2
    reservedConcurrentExecutions: -1
    role: arn:aws:iam::483920175566:role/rate-quote
    roleRef:
      name: rate-quote
    runtime: python3.12
    s3Bucket: parcel-builds
    s3Key: rate-quote/41.zip
    tags:
      crossplane-kind: function.lambda.aws.upbound.io
      crossplane-name: rate-quote
      crossplane-providerconfig: default
    timeout: 20
    tracingConfig:
    - mode: PassThrough
    vpcConfig:
    - securityGroupIds:
      - sg-0b7e24d91a6c3f805
      - sg-03f8a61c7e92b5d40
      subnetIds:
      - subnet-0d92b4e61f7a3c058
      - subnet-0a71c9e02b5d4f863
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    architectures:
    - x86_64
    arn: arn:aws:lambda:eu-west-2:483920175566:function:rate-quote
    description: ''
    environment:
    - variables:
        LOG_LEVEL: info
        maxRetries: '3'
    ephemeralStorage:
    - size: 512
    handler: app.handler
    id: rate-quote
    kmsKeyArn: ''
    lastModified: 2025-06-03T08:10:09.000+0000
    memorySize: 256
    packageType: Zip
    publish: false
    qualifiedArn: arn:aws:lambda:eu-west-2:483920175566:function:rate-quote:$LATEST
    region: eu-west-2
    reservedConcurrentExecutions: -1
    role: arn:aws:iam::483920175566:role/rate-quote
    runtime: python3.12
    s3Bucket: parcel-builds
    s3Key: rate-quote/41.zip
    sourceCodeSize: 48211
    tags:
      crossplane-kind: function.lambda.aws.upbound.io
      crossplane-name: rate-quote
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: function.lambda.aws.upbound.io
      crossplane-name: rate-quote
      crossplane-providerconfig: default
    timeout: 20
    tracingConfig:
    - mode: PassThrough
    version: $LATEST
    vpcConfig:
    - ipv6AllowedForDualStack: false
      securityGroupIds:
      - sg-03f8a61c7e92b5d40
      - sg-0b7e24d91a6c3f805
      subnetIds:
      - subnet-0a71c9e02b5d4f863
      - subnet-0d92b4e61f7a3c058
      vpcId: vpc-05e1a7b39c8d2f640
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
