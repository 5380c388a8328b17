apiVersion: serviceprincipals.azuread.upbound.io/v1beta2
kind: Principal
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 0cc175b9-c0f1-46a8-b1c3-99e269772661
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: reports
  resourceVersion: "15290619"
  uid: 9935955f-0365-481e-9ec4-e5c9e90d0ec3
spec:
  deletionPolicy: Delete
  forProvider:
    clientId: 92eb5ffe-e6ae-4fec-bad7-1c777531578f
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clientId: 92eb5ffe-e6ae-4fec-bad7-1c777531578f
    id: 0cc175b9-c0f1-46a8-b1c3-99e269772661
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: |-
      observe failed: failed to observe the resource: [{0 Parsing service principal ID parsing "0cc175b9-c0f1-46a8-b1c3-99e269772661": parsing the ServicePrincipal ID: the number of segments didn't match

      Expected a ServicePrincipal ID that matched (containing 2 segments):

      > /servicePrincipals/servicePrincipalId

      However this value was provided (which was parsed into 0 segments):

      > 0cc175b9-c0f1-46a8-b1c3-99e269772661  []}]
    reason: ReconcileError
    status: "False"
    type: Synced
