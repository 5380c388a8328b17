apiVersion: blockstorage.oci.upbound.io/v1alpha1
kind: Volume
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: ocid1.volume.oc1.eu-zurich-1.fakerestored
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: ledger
  resourceVersion: "2877738"
  uid: 6448ebb9-5f40-4422-b190-425d51119e11
spec:
  deletionPolicy: Delete
  forProvider:
    compartmentId: ocid1.compartment.oc1..aaaafake7
    displayName: ledger
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    compartmentId: ocid1.compartment.oc1..aaaafake7
    displayName: ledger
    id: ocid1.volume.oc1.eu-zurich-1.fakeoriginal
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
