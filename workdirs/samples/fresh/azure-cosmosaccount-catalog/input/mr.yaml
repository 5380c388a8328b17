apiVersion: cosmosdb.azure.m.upbound.io/v1beta1
kind: Account
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: tide-catalog-b
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: catalog-db
  namespace: shop
  resourceVersion: '4522547'
  uid: 450233f5-4d6e-58c1-9fcf-acb8dee42998
spec:
  forProvider:
    consistencyPolicy:
      consistencyLevel: Session
    geoLocation:
    - failoverPriority: 0
      location: northeurope
    kind: MongoDB
    location: northeurope
    offerType: Standard
    resourceGroupName: rg-tide
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  atProvider:
    consistencyPolicy:
      consistencyLevel: Session
    endpoint: https://tide-catalog-a.documents.azure.com:443/
    geoLocation:
    - failoverPriority: 0
      location: northeurope
    id: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.DocumentDB/databaseAccounts/tide-catalog-a
    kind: MongoDB
    location: northeurope
    offerType: Standard
    resourceGroupName: rg-tide
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'update failed: async update failed: refuse to update the external resource because
      the following update requires replacing it: cannot change the value of the argument "name"
      from "tide-catalog-a" to "tide-catalog-b"'
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'async update failed: refuse to update the external resource because the following
      update requires replacing it: cannot change the value of the argument "name" from "tide-catalog-a"
      to "tide-catalog-b"'
    reason: AsyncUpdateFailure
    status: 'False'
    type: LastAsyncOperation
