apiVersion: helm.crossplane.io/v1beta1
kind: Release
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: tenant-blue
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: tenant-blue
  resourceVersion: '8579712'
  uid: 82ea8058-a5af-575a-9a44-3ff06112550d
spec:
  connectionDetails:
  - apiVersion: v1
    fieldPath: data.config
    kind: Secret
    name: vc-tenant-blue
    namespace: blue
    toConnectionSecretKey: kubeconfig
  deletionPolicy: Delete
  forProvider:
    chart:
      name: vcluster
      repository: https://charts.tidewell.example
      version: 0.15.2
    namespace: blue
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
  rollbackLimit: 3
status:
  atProvider:
    releaseDescription: Install complete
    revision: 1
    state: deployed
  conditions:
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    reason: Creating
    status: 'False'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'observe failed: cannot get connection details: object is not part of release:
      {Secret blue vc-tenant-blue  v1  data.config}'
    reason: ReconcileError
    status: 'False'
    type: Synced
