apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: XShipper
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/composite: logs-w7c2p
    name: logs-w7c2p
    uid: 675e297d-c642-4461-a61f-626a6824c3f4
  spec:
    compositionRef:
      name: xshipper
    compositionRevisionRef:
      name: xshipper-7c1d9e2
    compositionUpdatePolicy: Automatic
    parameters:
      function: shipper
    resourceRefs:
    - apiVersion: lambda.aws.upbound.io/v1beta1
      kind: Permission
      name: logs
  status:
    conditions:
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
- apiVersion: lambda.aws.upbound.io/v1beta1
  kind: Permission
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: terraform-20250916080003100000000001
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 3
    labels:
      crossplane.io/composite: logs-w7c2p
    name: logs
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XShipper
      name: logs-w7c2p
      uid: 675e297d-c642-4461-a61f-626a6824c3f4
    resourceVersion: "2768823"
    uid: e42499cf-7eb1-4793-8215-68f4b9b9ddef
  spec:
    deletionPolicy: Delete
    forProvider:
      action: lambda:InvokeFunction
      functionName: shipper
      principal: logs.amazonaws.com
      region: eu-north-1
      statementId: terraform-20250916080003100000000001
      statementIdPrefix: terraform-
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      action: lambda:InvokeFunction
      functionName: shipper
      id: terraform-20250916080003100000000001
      principal: logs.amazonaws.com
      region: eu-north-1
      statementId: terraform-20250916080003100000000001
      statementIdPrefix: terraform-
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: |-
        observe failed: cannot run refresh: refresh failed: Conflicting configuration arguments: "statement_id": conflicts with statement_id_prefix
        Conflicting configuration arguments: "statement_id_prefix": conflicts with statement_id
      reason: ReconcileError
      status: "False"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
