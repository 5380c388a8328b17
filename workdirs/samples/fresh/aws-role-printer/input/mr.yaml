apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/external-name: label-printer
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: label-printer
  resourceVersion: '7731904'
  uid: 435fe8a3-9640-5e23-bad6-c404a42aae0e
spec:
  deletionPolicy: Delete
  forProvider:
    assumeRolePolicy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}'
    tags:
      crossplane-kind: role.iam.aws.upbound.io
      crossplane-name: label-printer
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: "observe failed: failed to observe the resource: [{0 reading IAM Role\
      \ (label-printer): InvalidClientTokenId: The security token included in the\
      \ request is invalid.\n\tstatus code: 403, request id: e20742c2-3e78-5dca-ae4c-3becc4fb6e4d\
      \  []}]"
    reason: ReconcileError
    status: 'False'
    type: Synced
