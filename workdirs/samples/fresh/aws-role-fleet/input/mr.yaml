apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  annotations:
    crossplane.io/external-name: FleetIngress
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: fleet-7xk2p-m4c9d
  resourceVersion: '7731904'
  uid: 5a140f08-c20d-558f-a554-567b7d93191b
spec:
  deletionPolicy: Delete
  forProvider:
    assumeRolePolicy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}'
    path: /
    tags:
      crossplane-kind: role.iam.aws.upbound.io
      crossplane-name: fleet-7xk2p-m4c9d
      crossplane-providerconfig: default
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:iam::483920175566:role/FleetIngress
    assumeRolePolicy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}'
    id: FleetIngress
    path: /
    tags:
      crossplane-kind: role.iam.aws.upbound.io
      crossplane-name: fleet-7xk2p-m4c9d
      crossplane-providerconfig: default
    tagsAll:
      crossplane-kind: role.iam.aws.upbound.io
      crossplane-name: fleet-7xk2p-m4c9d
      crossplane-providerconfig: default
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: 'update failed: async update failed: refuse to update the external resource
      because the following update requires replacing it: cannot change the value
      of the argument "name" from "FleetIngress" to "fleet-7xk2p-lb"'
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-06-03T11:42:19Z'
    message: 'async update failed: refuse to update the external resource because
      the following update requires replacing it: cannot change the value of the argument
      "name" from "FleetIngress" to "fleet-7xk2p-lb"'
    reason: AsyncUpdateFailure
    status: 'False'
    type: LastAsyncOperation
