apiVersion: service.pagerduty.crossplane.io/v1alpha1
kind: Integration
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: PINT567
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  managedFields:
  - apiVersion: service.pagerduty.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:forProvider:
          f:name: {}
          f:service: {}
          f:vendor: {}
    manager: kustomize-controller
    operation: Apply
    time: "2025-09-16T08:00:03Z"
  - apiVersion: service.pagerduty.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:forProvider:
          f:type: {}
    manager: provider
    operation: Update
    time: "2025-09-16T08:01:03Z"
  name: monitor
  resourceVersion: "4053037"
  uid: fa16188b-709f-4811-a1fb-17a81eef4739
spec:
  deletionPolicy: Delete
  forProvider:
    name: Monitor
    service: PFAKE12
    type: generic_events_api_inbound_integration
    vendor: PVEND34
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: PINT567
    name: Monitor
    service: PFAKE12
    type: generic_events_api_inbound_integration
    vendor: PVEND34
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: |-
      observe failed: cannot run refresh: refresh failed: Conflicting configuration arguments: "type": conflicts with vendor
      Conflicting configuration arguments: "vendor": conflicts with type
    reason: ReconcileError
    status: "False"
    type: Synced
