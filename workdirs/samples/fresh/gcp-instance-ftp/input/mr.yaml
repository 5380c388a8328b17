apiVersion: compute.gcp.upbound.io/v1beta1
kind: Instance
metadata:
  annotations:
    crossplane.io/external-name: legacy-ftp
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: legacy-ftp
  resourceVersion: "2471764"
  uid: 71edcfa4-b05b-4eac-8d1e-05f35b4bced8
spec:
  deletionPolicy: Delete
  forProvider:
    machineType: e2-small
    metadataStartupScript: systemctl start vsftpd
    zone: europe-west4-a
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/zones/europe-west4-a/instances/legacy-ftp
    machineType: e2-small
    zone: europe-west4-a
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'update failed: async update failed: refuse to update the external resource
      because the following update requires replacing it: cannot change the value
      of the argument "metadata_startup_script" from "" to "systemctl start vsftpd"'
    reason: ReconcileError
    status: "False"
    type: Synced
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'async update failed: refuse to update the external resource because
      the following update requires replacing it: cannot change the value of the argument
      "metadata_startup_script" from "" to "systemctl start vsftpd"'
    reason: AsyncUpdateFailure
    status: "False"
    type: LastAsyncOperation
