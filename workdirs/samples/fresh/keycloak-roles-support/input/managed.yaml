apiVersion: v1
items:
- apiVersion: group.keycloak.crossplane.io/v1alpha1
  kind: Roles
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: staff/aae3c716-7212-4c23-97f9-f81ff2eb7659
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: support-base
    resourceVersion: "12939141"
    uid: 08a2fde7-c1cf-43b5-b8de-ef127c917190
  spec:
    deletionPolicy: Delete
    forProvider:
      exhaustive: true
      groupId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      realmId: staff
      roleIds:
      - 0cc175b9-c0f1-46a8-b1c3-99e269772661
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      exhaustive: true
      groupId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      id: staff/aae3c716-7212-4c23-97f9-f81ff2eb7659
      realmId: staff
      roleIds:
      - 92eb5ffe-e6ae-4fec-bad7-1c777531578f
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: group.keycloak.crossplane.io/v1alpha1
  kind: Roles
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: staff/aae3c716-7212-4c23-97f9-f81ff2eb7659
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: support-extra
    resourceVersion: "10997613"
    uid: 0a6f282a-3e28-40f9-81c2-3548805b0df7
  spec:
    deletionPolicy: Delete
    forProvider:
      exhaustive: true
      groupId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      realmId: staff
      roleIds:
      - 92eb5ffe-e6ae-4fec-bad7-1c777531578f
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      exhaustive: true
      groupId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      id: staff/aae3c716-7212-4c23-97f9-f81ff2eb7659
      realmId: staff
      roleIds:
      - 92eb5ffe-e6ae-4fec-bad7-1c777531578f
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
