apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-name: flags
  creationTimestamp: "2025-09-16T08:00:03Z"
  generation: 2
  name: flags
  resourceVersion: "8524649"
  uid: 148c4113-172d-48c8-84d3-ee10b6cd8996
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        beta: "on"
      kind: ConfigMap
      metadata:
        name: flags
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot get object: an empty namespace may not be set
      when a resource name is provided'
    reason: ReconcileError
    status: "False"
    type: Synced
