apiVersion: compute.gcp.upbound.io/v1beta2
kind: ManagedSSLCertificate
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: booking-cert
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: booking-cert
  resourceVersion: '6065520'
  uid: 5c8d7058-d0c9-5d35-bcca-15cd21484997
spec:
  deletionPolicy: Delete
  forProvider:
    managed:
      domains:
      - book.tidewell.example
    project: tidewell-prod-2291
    type: MANAGED
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    certificateId: 7310482265519034
    id: projects/tidewell-prod-2291/global/sslCertificates/booking-cert
    managed:
      domains:
      - book.tidewell.example
    project: tidewell-prod-2291
    selfLink: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/sslCertificates/booking-cert
    type: MANAGED
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'update failed: async update failed: failed to update the resource: [{0 doesn''t
      support update  []}]'
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'async update failed: failed to update the resource: [{0 doesn''t support update  []}]'
    reason: AsyncUpdateFailure
    status: 'False'
    type: LastAsyncOperation
