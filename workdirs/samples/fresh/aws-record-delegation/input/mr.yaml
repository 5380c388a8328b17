apiVersion: route53.aws.upbound.io/v1beta1
kind: Record
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-06-03T08:10:04Z'
    crossplane.io/external-create-succeeded: '2025-06-03T08:10:04Z'
    crossplane.io/external-name: Z0713942KQ8WB5TXM1RD_depot.example.org._NS
  creationTimestamp: '2025-06-03T08:10:02Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: depot-ns
  resourceVersion: '7731904'
  uid: 0f5909ff-9849-58d4-9480-5935ae0c2a68
spec:
  deletionPolicy: Delete
  forProvider:
    name: depot.example.org.
    records:
    - ns-1408.awsdns-48.org
    - ns-211.awsdns-26.com
    - ns-1733.awsdns-24.co.uk
    - ns-902.awsdns-48.net
    region: eu-west-2
    ttl: 300
    type: NS
    zoneId: Z0713942KQ8WB5TXM1RD
    zoneIdRef:
      name: example-org
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    fqdn: depot.example.org
    healthCheckId: ''
    id: Z0713942KQ8WB5TXM1RD_depot.example.org._NS
    multivalueAnswerRoutingPolicy: false
    name: depot.example.org
    records:
    - ns-1408.awsdns-48.org
    - ns-1733.awsdns-24.co.uk
    - ns-211.awsdns-26.com
    - ns-902.awsdns-48.net
    region: eu-west-2
    setIdentifier: ''
    ttl: 300
    type: NS
    zoneId: Z0713942KQ8WB5TXM1RD
  conditions:
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-06-03T08:10:04Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
