apiVersion: compute.azure.upbound.io/v1beta1
kind: LinuxVirtualMachine
metadata:
  annotations:
    crossplane.io/external-name: bastion
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: bastion
  resourceVersion: "7039510"
  uid: efec9d3d-f7fe-4c8a-bfd1-0e64db8b6ed3
spec:
  deletionPolicy: Delete
  forProvider:
    adminUsername: ops
    customDataSecretRef:
      key: data
      name: bastion-init
      namespace: infra
    location: northeurope
    resourceGroupName: rg-orchard
    size: Standard_B2s
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    adminUsername: ops
    id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.Compute/virtualMachines/bastion
    location: northeurope
    resourceGroupName: rg-orchard
    size: Standard_B2s
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:30:03Z"
    message: 'update failed: async update failed: refuse to update the external resource
      because the following update requires replacing it: cannot change the value
      of the argument "custom_data"'
    reason: ReconcileError
    status: "False"
    type: Synced
