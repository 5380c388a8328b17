apiVersion: v1
items:
- apiVersion: network.azure.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: dmz
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: dmz
    resourceVersion: "5324692"
    uid: a024d1a4-226f-403c-8787-db96c956b3cb
  spec:
    deletionPolicy: Delete
    forProvider:
      location: northeurope
      resourceGroupName: rg-orchard
      securityRule:
      - access: Allow
        direction: Inbound
        name: https
        priority: 100
        protocol: Tcp
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/networkSecurityGroups/dmz
      location: northeurope
      resourceGroupName: rg-orchard
      securityRule:
      - access: Allow
        direction: Inbound
        name: https
        priority: 100
        protocol: Tcp
      - access: Allow
        direction: Inbound
        name: ssh
        priority: 110
        protocol: Tcp
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: network.azure.upbound.io/v1beta1
  kind: SecurityRule
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: ssh
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: ssh
    resourceVersion: "2185211"
    uid: 94de6992-845f-476e-93fa-fb8059dca86f
  spec:
    deletionPolicy: Delete
    forProvider:
      access: Allow
      direction: Inbound
      networkSecurityGroupName: dmz
      priority: 110
      protocol: Tcp
      resourceGroupName: rg-orchard
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      access: Allow
      direction: Inbound
      id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/networkSecurityGroups/dmz/securityRules/ssh
      networkSecurityGroupName: dmz
      priority: 110
      protocol: Tcp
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
