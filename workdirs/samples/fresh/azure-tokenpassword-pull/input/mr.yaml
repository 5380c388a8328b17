apiVersion: containerregistry.azure.upbound.io/v1beta1
kind: TokenPassword
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerRegistry/registries/tideacr/tokens/pull/passwords/password
  creationTimestamp: '2025-11-18T08:10:00Z'
  deletionGracePeriodSeconds: 0
  deletionTimestamp: '2025-11-18T08:40:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: pull-login
  resourceVersion: '2027579'
  uid: 1ef03bdc-1222-5412-a15a-f38264722f84
spec:
  deletionPolicy: Delete
  forProvider:
    containerRegistryTokenId: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerRegistry/registries/tideacr/tokens/pull
    containerRegistryTokenIdRef:
      name: pull
    password1:
    - expiry: '2026-11-01T00:00:00Z'
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    containerRegistryTokenId: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerRegistry/registries/tideacr/tokens/pull
    id: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.ContainerRegistry/registries/tideacr/tokens/pull/passwords/password
    password1:
    - expiry: '2026-11-01T00:00:00Z'
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:40:07Z'
    message: 'observe failed: failed to observe the resource: [{0 retrieving Token (Subscription:
      "ee06a2b7-0ae6-5492-9c98-db2e9e949b1e"

      Resource Group Name: "rg-tide"

      Registry Name: "tideacr"

      Token Name: "pull"): unexpected status 404 with error: ResourceNotFound: The resource
      pull could not be found. retrieving Token (Subscription: "ee06a2b7-0ae6-5492-9c98-db2e9e949b1e"

      Resource Group Name: "rg-tide"

      Registry Name: "tideacr"

      Token Name: "pull"): unexpected status 404 with error: ResourceNotFound: The resource
      pull could not be found. []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
