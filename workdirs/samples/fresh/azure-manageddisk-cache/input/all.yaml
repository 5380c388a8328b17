apiVersion: v1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: Disk
  metadata:
    creationTimestamp: "2025-09-16T08:00:03Z"
    generation: 4
    labels:
      crossplane.io/composite: cache
    name: cache
    namespace: apps
    uid: 173b8fe7-e46a-45a4-8bab-599414f750a2
  spec:
    crossplane:
      compositionRef:
        name: disk
      compositionRevisionRef:
        name: disk-7c1d9e2
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: compute.azure.m.upbound.io/v1beta1
        kind: ManagedDisk
        name: cache-p3k8w
    parameters:
      diskSize: 2
      storageAccountType: fast
  status:
    conditions:
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
- apiVersion: compute.azure.m.upbound.io/v1beta1
  kind: ManagedDisk
  metadata:
    annotations:
      crossplane.io/composition-resource-name: main
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: cache-p3k8w
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    labels:
      crossplane.io/composite: cache
    name: cache-p3k8w
    namespace: apps
    ownerReferences:
    - apiVersion: platform.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Disk
      name: cache
      uid: 173b8fe7-e46a-45a4-8bab-599414f750a2
    resourceVersion: "6108117"
    uid: 8da72e18-8a4a-4b64-ad1f-302aae213723
  spec:
    forProvider:
      createOption: Empty
      diskSizeGb: 2048
      location: northeurope
      resourceGroupName: rg-orchard
      storageAccountType: Premium_LRS
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      createOption: Empty
      diskSizeGb: 2048
      id: cache-p3k8w
      location: northeurope
      resourceGroupName: rg-orchard
      storageAccountType: Premium_LRS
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
