apiVersion: v1
items:
- apiVersion: mysql.sql.crossplane.io/v1alpha1
  kind: Grant
  metadata:
    annotations:
      crossplane.io/external-name: shop-rw
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 2
    name: shop-rw
    resourceVersion: "7584168"
    uid: 7aa02383-445d-42c8-8aa0-f0350bf52b0e
  spec:
    deletionPolicy: Delete
    forProvider:
      database: shop
      privileges:
      - SELECT
      - INSERT
      userRef:
        name: shop-ap
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'cannot resolve references: spec.forProvider.user: cannot get referenced
        resource: User.mysql.sql.crossplane.io "shop-ap" not found'
      reason: ReconcileError
      status: "False"
      type: Synced
- apiVersion: mysql.sql.crossplane.io/v1alpha1
  kind: User
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: shop-app
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: shop-app
    resourceVersion: "9734215"
    uid: 7cbcd404-ee4f-41e2-843c-177d3df4eeb4
  spec:
    deletionPolicy: Delete
    forProvider: {}
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider: {}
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
