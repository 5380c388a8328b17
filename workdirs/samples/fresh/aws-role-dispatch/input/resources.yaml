apiVersion: v1
items:
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    annotations:
      crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
      crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
      crossplane.io/external-name: dispatch
    creationTimestamp: '2025-06-03T08:10:02Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: dispatch
    resourceVersion: '7731904'
    uid: bd8e7dd1-a3e7-568c-b8fa-fced816d6d66
  spec:
    deletionPolicy: Delete
    forProvider:
      assumeRolePolicy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}'
      managedPolicyArns:
      - arn:aws:iam::483920175566:policy/dispatch-base
      maxSessionDuration: 3600
      path: /
      tags:
        crossplane-kind: role.iam.aws.upbound.io
        crossplane-name: dispatch
        crossplane-providerconfig: default
    managementPolicies:
    - '*'
    providerConfigRef:
      name: default
  status:
    atProvider:
      arn: arn:aws:iam::483920175566:role/dispatch
      assumeRolePolicy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}'
      id: dispatch
      managedPolicyArns:
      - arn:aws:iam::483920175566:policy/dispatch-base
      - arn:aws:iam::483920175566:policy/dispatch-queue
      maxSessionDuration: 3600
      path: /
      tags:
        crossplane-kind: role.iam.aws.upbound.io
        crossplane-name: dispatch
        crossplane-providerconfig: default
      tagsAll:
        crossplane-kind: role.iam.aws.upbound.io
        crossplane-name: dispatch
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
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: RolePolicyAttachment
  metadata:
    annotations:
      crossplane.io/external-create-pending: '2025-06-03T11:42:19Z'
      crossplane.io/external-create-succeeded: '2025-06-03T11:42:19Z'
      crossplane.io/external-name: dispatch-20250603114219338100000007
    creationTimestamp: '2025-06-03T08:10:02Z'
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: dispatch-queue
    resourceVersion: '7731904'
    uid: 18fa026f-e54e-5a13-b9f1-aa80142fa230
  spec:
    deletionPolicy: Delete
    forProvider:
      policyArn: arn:aws:iam::483920175566:policy/dispatch-queue
      policyArnRef:
        name: dispatch-queue
      policyArnSelector:
        matchLabels:
          app: dispatch
      role: dispatch
    managementPolicies:
    - '*'
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: dispatch-20250603114219338100000007
      policyArn: arn:aws:iam::483920175566:policy/dispatch-queue
      role: dispatch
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
kind: List
