apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: MySQL
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/composite: blog
    name: blog
    namespace: blog
    uid: 0261f9ed-9236-444c-86de-e1350ba5295f
  spec:
    crossplane:
      compositionRef:
        name: mysql
      compositionRevisionRef:
        name: mysql-7c1d9e2
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: dbformysql.azure.m.upbound.io/v1beta1
        kind: FlexibleServer
        name: blog-8d2f1
    parameters:
      backupRetentionDays: 30
  status:
    conditions:
    - lastTransitionTime: "2025-09-16T08:40:03Z"
      message: 'cannot compose resources: pipeline step "render" returned a fatal
        result: cannot execute template: map has no entry for key "zone"'
      reason: ReconcileError
      status: "False"
      type: Synced
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
- apiVersion: dbformysql.azure.m.upbound.io/v1beta1
  kind: FlexibleServer
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: blog-8d2f1
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    labels:
      crossplane.io/composite: blog
    name: blog-8d2f1
    namespace: blog
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: MySQL
      name: blog
      uid: 0261f9ed-9236-444c-86de-e1350ba5295f
    resourceVersion: "4819107"
    uid: 16f83ccf-8fb0-4236-a3f8-b805ff64ab15
  spec:
    forProvider:
      backupRetentionDays: 7
      location: northeurope
      resourceGroupName: rg-orchard
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      backupRetentionDays: 7
      id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.DBforMySQL/flexibleServers/blog-8d2f1
      location: northeurope
      resourceGroupName: rg-orchard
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
