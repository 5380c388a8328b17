apiVersion: containerservice.azure.upbound.io/v1beta1
kind: KubernetesCluster
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: aks-tools
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: aks-tools
  resourceVersion: '5207825'
  uid: 4f77115b-9af8-5191-8089-d3203351e59f
spec:
  deletionPolicy: Delete
  forProvider:
    defaultNodePool:
    - name: system
      nodeCount: 2
      vmSize: Standard_D4s_v5
    dnsPrefix: tools
    identity:
    - type: SystemAssigned
    location: West Europe
    resourceGroupName: rg-tide
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    defaultNodePool:
    - name: system
      nodeCount: 2
      upgradeSettings:
      - maxSurge: 10%
      vmSize: Standard_D4s_v5
    dnsPrefix: tools
    id: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerService/managedClusters/aks-tools
    identity:
    - type: SystemAssigned
    location: westeurope
    resourceGroupName: rg-tide
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
