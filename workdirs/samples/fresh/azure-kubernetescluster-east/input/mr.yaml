apiVersion: containerservice.azure.upbound.io/v1beta1
kind: KubernetesCluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: aks-east
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: aks-east
  resourceVersion: "521121"
  uid: 1f7a290a-3fa5-48c9-8a26-7cd31454afcd
spec:
  deletionPolicy: Delete
  forProvider:
    dnsPrefix: east
    location: northeurope
    resourceGroupName: rg-orchard
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    dnsPrefix: east
    id: /subscriptions/8a68dc3e-925e-4cf9-a633-be230722a140/resourceGroups/rg-orchard/providers/Microsoft.ContainerService/managedClusters/aks-east
    location: northeurope
    resourceGroupName: rg-orchard
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'cannot update managed resource: conversion webhook for containerservice.azure.upbound.io/v1beta1,
      Kind=KubernetesCluster failed: Post "https://provider-azure-containerservice.crossplane-system.svc:9443/convert?timeout=30s":
      tls: failed to verify certificate: x509: certificate signed by unknown authority'
    reason: ReconcileError
    status: "False"
    type: Synced
