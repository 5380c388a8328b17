apiVersion: v1
items:
- apiVersion: sql.azure.upbound.io/v1beta2
  kind: MSSQLServer
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: finance
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: finance
    resourceVersion: "6420705"
    uid: f20d2fbe-d575-493c-98d0-c29c9e0b8e98
  spec:
    deletionPolicy: Delete
    forProvider:
      administratorLogin: dba
      administratorLoginPasswordSecretRef:
        key: password
        name: dba
        namespace: infra
      location: North Europe
      primaryUserAssignedIdentityId: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourcegroups/rg-orchard/providers/Microsoft.ManagedIdentity/userAssignedIdentities/sql
      resourceGroupName: rg-orchard
      version: "12.0"
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      administratorLogin: dba
      id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Sql/servers/finance
      location: northeurope
      primaryUserAssignedIdentityId: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.ManagedIdentity/userAssignedIdentities/sql
      resourceGroupName: rg-orchard
      version: "12.0"
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: v1
  data:
    password: ZmFrZS1kYmEtcGFzcy05OTE=
  kind: Secret
  metadata:
    name: dba
    namespace: infra
kind: List
metadata:
  resourceVersion: ""
