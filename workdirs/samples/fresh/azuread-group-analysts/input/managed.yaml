apiVersion: v1
items:
- apiVersion: groups.azuread.upbound.io/v1beta2
  kind: Group
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: aae3c716-7212-4c23-97f9-f81ff2eb7659
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: analysts
    resourceVersion: "14594586"
    uid: 1e43e19f-e421-4e23-a23e-dab95c3c6c38
  spec:
    deletionPolicy: Delete
    forProvider:
      displayName: Analysts
      members:
      - 0cc175b9-c0f1-46a8-b1c3-99e269772661
      - 92eb5ffe-e6ae-4fec-bad7-1c777531578f
      securityEnabled: true
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      displayName: Analysts
      id: aae3c716-7212-4c23-97f9-f81ff2eb7659
      members:
      - 0cc175b9-c0f1-46a8-b1c3-99e269772661
      - 92eb5ffe-e6ae-4fec-bad7-1c777531578f
      - 4a8a08f0-9d37-4737-9564-9038408b5f33
      objectId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      securityEnabled: true
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: groups.azuread.upbound.io/v1beta1
  kind: Member
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:58:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:58:03Z"
      crossplane.io/external-name: aae3c716-7212-4c23-97f9-f81ff2eb7659/member/4a8a08f0-9d37-4737-9564-9038408b5f33
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: analysts-etl
    resourceVersion: "14074481"
    uid: 2475ef33-a0e8-4dd5-bc38-a289b78c356f
  spec:
    deletionPolicy: Delete
    forProvider:
      groupObjectId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      memberObjectId: 4a8a08f0-9d37-4737-9564-9038408b5f33
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      groupObjectId: aae3c716-7212-4c23-97f9-f81ff2eb7659
      id: aae3c716-7212-4c23-97f9-f81ff2eb7659/member/4a8a08f0-9d37-4737-9564-9038408b5f33
      memberObjectId: 4a8a08f0-9d37-4737-9564-9038408b5f33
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
