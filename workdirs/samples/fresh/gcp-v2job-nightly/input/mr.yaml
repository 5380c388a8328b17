apiVersion: cloudrun.gcp.upbound.io/v1beta2
kind: V2Job
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nightly
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 7
  name: nightly
  resourceVersion: "9676521"
  uid: aba495ca-d32e-4b3c-9024-601e90ec7ef3
spec:
  deletionPolicy: Delete
  forProvider:
    location: europe-west4
    template:
      template:
        containers:
        - image: registry.example.org/nightly:6
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/locations/europe-west4/jobs/nightly
    location: europe-west4
    template:
      template:
        containers:
        - image: registry.example.org/nightly:6
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
