apiVersion: ruleset.cloudflare.upbound.io/v1alpha1
kind: Ruleset
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: 77fa4e02
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: waf
  resourceVersion: "6580684"
  uid: 7a8a956b-7154-48fa-98a7-c4a16f04de81
spec:
  deletionPolicy: Delete
  forProvider:
    kind: zone
    name: default
    phase: http_request_firewall_custom
    zoneId: 0fa4e11c
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: 77fa4e02
    kind: zone
    name: default
    phase: http_request_firewall_custom
    zoneId: 0fa4e11c
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run refresh: refresh failed: Resource instance
      managed by newer provider version: The current state of cloudflare_ruleset.waf
      was created by a newer provider version than is currently selected. Upgrade
      the cloudflare provider to work with this state.'
    reason: ReconcileError
    status: "False"
    type: Synced
