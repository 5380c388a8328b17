apiVersion: containerservice.azure.jet.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: aks-private
    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "containerservice.azure.jet.crossplane.io/v1alpha1",
      "kind": "KubernetesCluster", "metadata": {"name": "aks-private"}, "spec": {"forProvider":
      {"location": "westeurope", "resourceGroupName": "rg-tide", "dnsPrefix": "private", "privateClusterEnabled":
      true, "defaultNodePool": [{"name": "system", "nodeCount": 3, "vmSize": "Standard_D2_v2"}]}}}

      '
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: aks-private
  resourceVersion: '1219578'
  uid: 129bfa20-2d52-5fe2-8fd7-b85e58db81b0
spec:
  deletionPolicy: Delete
  forProvider:
    defaultNodePool:
    - name: system
      nodeCount: 3
      vmSize: Standard_D2_v2
    dnsPrefix: private
    location: westeurope
    privateClusterEnabled: true
    privateLinkEnabled: true
    resourceGroupName: rg-tide
    skuTier: Free
  providerConfigRef:
    name: default
status:
  atProvider:
    defaultNodePool:
    - name: system
      nodeCount: 3
      vmSize: Standard_D2_v2
    dnsPrefix: private
    id: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerService/managedClusters/aks-private
    location: westeurope
    privateClusterEnabled: true
    privateLinkEnabled: true
    resourceGroupName: rg-tide
    skuTier: Free
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'observe failed: cannot run refresh: refresh failed: Conflicting configuration
      arguments: "private_link_enabled": conflicts with private_cluster_enabled: File name:
      main.tf.json

      Conflicting configuration arguments: "private_cluster_enabled": conflicts with private_link_enabled:
      File name: main.tf.json'
    reason: ReconcileError
    status: 'False'
    type: Synced
