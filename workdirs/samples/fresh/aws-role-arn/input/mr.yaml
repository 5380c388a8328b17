apiVersion: iam.aws.m.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/external-name: arn:aws:iam::123456789012:role/deployer
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: r
  namespace: team-a
  uid: b91ecc0c-3d58-5efb-a825-faa7c992ecca
spec:
  forProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    message: 'observe failed: failed to observe the resource: [{0 reading IAM Role
      (arn:aws:iam::123456789012:role/deployer): operation error IAM: GetRole, https
      response error StatusCode: 400, api error ValidationError: The specified value
      for roleName is invalid. It must contain only alphanumeric characters and/or
      the following: +=,.@_-  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
