apiVersion: network.azure.upbound.io/v1beta1
kind: Subnet
metadata:
  annotations:
    crossplane.io/external-name: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/virtualNetworks/spoke/subnets/apps
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 2
  name: apps
  resourceVersion: "6458306"
  uid: aa370623-8b30-4c0a-a5ab-6e66245a8936
spec:
  deletionPolicy: Delete
  forProvider:
    addressPrefixes:
    - 10.8.1.0/24
    resourceGroupName: rg-orchard
    virtualNetworkName: spoke
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: failed to observe the resource: [{0 parsing "/subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/virtualNetworks/spoke/subnets//subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/virtualNetworks/spoke/subnets/apps":
      unexpected segment "subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Network/virtualNetworks/spoke/subnets/apps"
      present at the end of the URI  []}]'
    reason: ReconcileError
    status: "False"
    type: Synced
