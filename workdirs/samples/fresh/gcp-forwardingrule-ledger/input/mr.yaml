apiVersion: compute.gcp.upbound.io/v1beta2
kind: ForwardingRule
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: ledger-ilb
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: ledger-ilb
  resourceVersion: '7581127'
  uid: 73adc75f-0996-5420-958d-8e917e3e72bb
spec:
  deletionPolicy: Delete
  forProvider:
    ipAddress: 10.24.0.18
    ipProtocol: TCP
    labels:
      team: ledger
    loadBalancingScheme: INTERNAL_MANAGED
    network: projects/tidewell-net-0417/global/networks/shared
    networkTier: PREMIUM
    portRange: '80'
    project: tidewell-prod-2291
    region: europe-west4
    subnetwork: projects/tidewell-net-0417/regions/europe-west4/subnetworks/apps
    target: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/regions/europe-west4/targetHttpProxies/ledger
    targetRef:
      name: ledger
    targetSelector:
      matchLabels:
        app: ledger
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    allPorts: false
    allowGlobalAccess: false
    backendService: ''
    effectiveLabels:
      goog-terraform-provisioned: 'true'
      team: ledger
    id: projects/tidewell-prod-2291/regions/europe-west4/forwardingRules/ledger-ilb
    ipAddress: 10.24.0.18
    ipProtocol: TCP
    labelFingerprint: 7yQm2bLx0aE=
    labels:
      team: ledger
    loadBalancingScheme: INTERNAL_MANAGED
    network: https://www.googleapis.com/compute/v1/projects/tidewell-net-0417/global/networks/shared
    networkTier: PREMIUM
    portRange: 80-80
    project: tidewell-prod-2291
    region: europe-west4
    selfLink: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/regions/europe-west4/forwardingRules/ledger-ilb
    subnetwork: https://www.googleapis.com/compute/v1/projects/tidewell-net-0417/regions/europe-west4/subnetworks/apps
    target: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/regions/europe-west4/targetHttpProxies/ledger
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
