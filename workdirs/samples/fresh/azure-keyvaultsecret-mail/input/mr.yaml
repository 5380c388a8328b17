apiVersion: keyvault.azure.crossplane.io/v1alpha1
kind: KeyVaultSecret
metadata:
  annotations:
    crossplane.io/external-name: mail-key
  creationTimestamp: '2025-11-18T08:10:00Z'
  generation: 1
  name: mail-key
  resourceVersion: '5548866'
  uid: 54ab424a-9b65-50c1-bcc2-cb2a8123a472
spec:
  deletionPolicy: Delete
  forProvider:
    contentType: text/plain
    name: mail-key
    value:
      key: value
      name: mail
      namespace: crossplane-system
    vaultBaseUrl: https://tide-kv.vault.azure.net/
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'observe failed: cannot get Key Vault Secret: keyvault.BaseClient#GetSecret: Failure
      responding to request: StatusCode=401 -- Original Error: autorest/azure: Service returned
      an error. Status=401 Code="Unauthorized" Message="AKV10022: Invalid audience. Expected
      https://vault.azure.net, found: https://management.azure.com/."'
    reason: ReconcileError
    status: 'False'
    type: Synced
