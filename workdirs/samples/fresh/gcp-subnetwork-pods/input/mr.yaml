apiVersion: compute.gcp.upbound.io/v1beta2
kind: Subnetwork
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: pods
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: pods
  resourceVersion: "9709686"
  uid: 21063845-9007-484f-ae4d-ead80e412b07
spec:
  deletionPolicy: Delete
  forProvider:
    ipCidrRange: 10.20.0.0/20
    logConfig:
      flowSampling: 0.5
    network: shared
    region: europe-west4
    secondaryIpRange:
    - ipCidrRange: 10.30.0.0/20
      rangeName: svc
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: projects/orchard-prod/regions/europe-west4/subnetworks/pods
    ipCidrRange: 10.20.0.0/20
    logConfig:
    - aggregationInterval: INTERVAL_5_SEC
      flowSampling: 0.5
    network: https://www.googleapis.com/compute/v1/projects/orchard-prod/global/networks/shared
    purpose: PRIVATE
    region: europe-west4
    secondaryIpRange:
    - ipCidrRange: 10.30.0.0/20
      rangeName: svc
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
