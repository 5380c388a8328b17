apiVersion: keyvault.azure.upbound.io/v1beta1
kind: Key
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: disk-wrap/c93d80755fe4522abe6434cc1d5d2596
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: disk-wrap
  resourceVersion: '16267451'
  uid: f838bb13-4215-5596-b377-140a06c97a97
spec:
  deletionPolicy: Delete
  forProvider:
    keyOpts:
    - wrapKey
    - unwrapKey
    - sign
    - verify
    keySize: 3072
    keyType: RSA
    keyVaultId: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.KeyVault/vaults/tide-kv
    keyVaultIdRef:
      name: tide-kv
    name: disk-wrap
    rotationPolicy:
    - automatic:
      - timeBeforeExpiry: P45D
      expireAfter: P180D
      notifyBeforeExpiry: P30D
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    curve: ''
    e: AQAB
    id: https://tide-kv.vault.azure.net/keys/disk-wrap/c93d80755fe4522abe6434cc1d5d2596
    keyOpts:
    - wrapKey
    - unwrapKey
    - sign
    - verify
    keySize: 3072
    keyType: RSA
    keyVaultId: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.KeyVault/vaults/tide-kv
    name: disk-wrap
    resourceId: /subscriptions/ee06a2b7-0ae6-5492-9c98-db2e9e949b1e/resourceGroups/rg-tide/providers/Microsoft.KeyVault/vaults/tide-kv/keys/disk-wrap/versions/c93d80755fe4522abe6434cc1d5d2596
    rotationPolicy:
    - automatic:
      - timeAfterCreation: ''
        timeBeforeExpiry: P45D
      expireAfter: P180D
      notifyBeforeExpiry: P30D
    version: c93d80755fe4522abe6434cc1d5d2596
    versionlessId: https://tide-kv.vault.azure.net/keys/disk-wrap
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
