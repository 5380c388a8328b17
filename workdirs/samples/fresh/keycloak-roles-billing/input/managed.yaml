apiVersion: v1
items:
- apiVersion: user.keycloak.crossplane.io/v1alpha1
  kind: Roles
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: staff/0cc175b9-c0f1-46a8-b1c3-99e269772661
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 3
    name: svc-billing
    resourceVersion: "13540179"
    uid: f5ca8557-2449-41d8-9f2f-7cdb721bf7b7
  spec:
    deletionPolicy: Delete
    forProvider:
      realmId: staff
      roleIds:
      - 4b2a1529-867b-4d69-b685-b1722ccd0149
      roleIdsRefs:
      - name: viewer
      - name: approver
      userId: 0cc175b9-c0f1-46a8-b1c3-99e269772661
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: staff/0cc175b9-c0f1-46a8-b1c3-99e269772661
      realmId: staff
      roleIds:
      - 4b2a1529-867b-4d69-b685-b1722ccd0149
      userId: 0cc175b9-c0f1-46a8-b1c3-99e269772661
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: role.keycloak.crossplane.io/v1alpha1
  kind: Role
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: 4b2a1529-867b-4d69-b685-b1722ccd0149
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: viewer
    resourceVersion: "8058505"
    uid: fc5478ab-4db1-4030-a3d1-b9170c70e34a
  spec:
    deletionPolicy: Delete
    forProvider:
      name: viewer
      realmId: staff
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: 4b2a1529-867b-4d69-b685-b1722ccd0149
      name: viewer
      realmId: staff
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: role.keycloak.crossplane.io/v1alpha1
  kind: Role
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: d51f92a7-3854-4bc9-98de-4e4e1aac36e6
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: approver
    resourceVersion: "14827072"
    uid: d9874a98-ff29-49ed-980e-bc15dea6d29d
  spec:
    deletionPolicy: Delete
    forProvider:
      name: approver
      realmId: staff
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: d51f92a7-3854-4bc9-98de-4e4e1aac36e6
      name: approver
      realmId: staff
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
