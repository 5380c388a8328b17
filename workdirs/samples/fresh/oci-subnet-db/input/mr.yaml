apiVersion: core.oci.upbound.io/v1alpha1
kind: Subnet
metadata:
  annotations:
    crossplane.io/external-create-failed: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-pending: "2025-09-16T13:30:33+05:30"
    crossplane.io/external-create-succeeded: "2025-09-16T01:00:35-07:00"
    crossplane.io/external-name: ocid1.subnet.oc1.eu-frankfurt-1.aaaafake0001
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: db
  resourceVersion: "7876457"
  uid: 4fcd00e6-7673-4bbc-adbe-ccd549655500
spec:
  deletionPolicy: Delete
  forProvider:
    cidrBlock: 10.40.2.0/24
    displayName: db
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    cidrBlock: 10.40.2.0/24
    displayName: db
    id: ocid1.subnet.oc1.eu-frankfurt-1.aaaafake0001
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
