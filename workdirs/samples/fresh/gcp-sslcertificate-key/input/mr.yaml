apiVersion: compute.gcp.upbound.io/v1beta1
kind: SSLCertificate
metadata:
  annotations:
    crossplane.io/external-create-pending: '2026-04-14T09:00:05Z'
    crossplane.io/external-create-succeeded: '2026-04-14T09:00:06Z'
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: x1
  uid: 6309aff7-c0ef-5147-835a-96b8ec155c83
spec:
  forProvider:
    certificateSecretRef:
      key: k
      name: s
      namespace: ns
    privateKeySecretRef:
      key: k
      name: s
      namespace: ns
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2026-04-14T09:02:00Z'
    reason: Creating
    status: 'False'
    type: Ready
  - lastTransitionTime: '2026-04-14T10:00:00Z'
    message: 'create failed: async create failed: failed to create the resource: [{0
      Error creating SslCertificate: googleapi: Error 400: The SSL key could not be
      parsed., sslCertificateCouldNotParseKey  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
