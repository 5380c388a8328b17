apiVersion: secretsmanager.aws.upbound.io/v1beta1
kind: Secret
metadata:
  annotations: {}
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: courier-api
  resourceVersion: '7731904'
  uid: ab2b782e-110e-5086-b765-78f8c1213a52
spec:
  deletionPolicy: Delete
  forProvider:
    name: courier-api
    recoveryWindowInDays: 0
    region: eu-west-2
    tags:
      crossplane-kind: secret.secretsmanager.aws.upbound.io
      crossplane-name: courier-api
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: 'observe failed: cannot compute the instance diff: failed to compute
      the customized terraform.InstanceDiff: could not read replica block from config'
    reason: ReconcileError
    status: 'False'
    type: Synced
