apiVersion: v1
items:
- apiVersion: groups.azuread.m.upbound.io/v1beta1
  kind: Member
  metadata:
    annotations:
      crossplane.io/external-create-failed: "2025-09-16T09:00:03Z"
      crossplane.io/external-create-pending: "2025-09-16T09:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T09:00:03Z"
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: release-bot
    namespace: identity
    resourceVersion: "14726073"
    uid: a29585ad-6b6f-4656-98dd-2370665e6322
  spec:
    forProvider:
      groupObjectId: /groups/aae3c716-7212-4c23-97f9-f81ff2eb7659
      groupObjectIdRef:
        name: release
      memberObjectId: 0cc175b9-c0f1-46a8-b1c3-99e269772661
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: Creating
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'create failed: async create failed: failed to create the resource:
        [{0 Retrieving group with object ID: "/groups/aae3c716-7212-4c23-97f9-f81ff2eb7659"
        unexpected status 400 (400 Bad Request) with error: Request_BadRequest: Invalid
        object identifier ''/groups/aae3c716-7212-4c23-97f9-f81ff2eb7659''.  []}]'
      reason: ReconcileError
      status: "False"
      type: Synced
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'async create failed: failed to create the resource: [{0 Retrieving
        group with object ID: "/groups/aae3c716-7212-4c23-97f9-f81ff2eb7659" unexpected
        status 400 (400 Bad Request) with error: Request_BadRequest: Invalid object
        identifier ''/groups/aae3c716-7212-4c23-97f9-f81ff2eb7659''.  []}]'
      reason: AsyncCreateFailure
      status: "False"
      type: LastAsyncOperation
- apiVersion: groups.azuread.m.upbound.io/v1beta1
  kind: Group
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: /groups/aae3c716-7212-4c23-97f9-f81ff2eb7659
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: release
    namespace: identity
    resourceVersion: "10396549"
    uid: 12bbc9e1-18f1-4aef-91ed-6066175ef535
  spec:
    forProvider:
      displayName: Release
      securityEnabled: true
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      displayName: Release
      id: /groups/aae3c716-7212-4c23-97f9-f81ff2eb7659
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
kind: List
metadata:
  resourceVersion: ""
