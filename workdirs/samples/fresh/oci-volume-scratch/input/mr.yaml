apiVersion: blockstorage.oci.upbound.io/v1alpha1
kind: Volume
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: ocid1.volume.oc1.eu-zurich-1.fakescratch
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: scratch
  resourceVersion: "3835747"
  uid: 7a962ce6-7b43-4c97-9d48-32c7afea80a5
spec:
  deletionPolicy: Delete
  forProvider:
    compartmentId: ocid1.compartment.oc1..aaaafake7
    definedTags:
      Ops.Team: data
    displayName: scratch
    sizeInGbs: "100"
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    compartmentId: ocid1.compartment.oc1..aaaafake7
    definedTags:
      Ops.Team: data
      Oracle-Tags.CreatedBy: default/ci
      Oracle-Tags.CreatedOn: "2025-09-16T08:00:05.120Z"
    displayName: scratch
    id: ocid1.volume.oc1.eu-zurich-1.fakescratch
    sizeInGbs: "100"
    state: AVAILABLE
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
