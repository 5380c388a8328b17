apiVersion: ssm.aws.upbound.io/v1beta1
kind: Parameter
metadata:
  annotations:
    crossplane.io/external-name: /shop/checkout
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: flag
  resourceVersion: "8140424"
  uid: c2e82836-71c1-4f43-a6da-fea0cdb5a38c
spec:
  deletionPolicy: Delete
  forProvider:
    region: eu-north-1
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider:
    arn: arn:aws:ssm:eu-north-1:111122223333:parameter/shop/banner
    id: /shop/banner
    region: eu-north-1
    type: String
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
