apiVersion: v1
items:
- apiVersion: helm.m.crossplane.io/v1beta1
  kind: Release
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: cache
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: cache
    namespace: blue
    resourceVersion: "15504222"
    uid: 3071b23a-da94-4228-828d-f88b49888587
  spec:
    forProvider:
      chart:
        name: cache
        version: 2.1.0
      namespace: blue
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      revision: 1
      state: deployed
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: helm.m.crossplane.io/v1beta1
  kind: Release
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: cache
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: cache
    namespace: green
    resourceVersion: "15504222"
    uid: 78ab3937-5e43-45fe-8fe4-9467ac6e0d8f
  spec:
    forProvider:
      chart:
        name: cache
        version: 2.1.0
      namespace: green
    managementPolicies:
    - "*"
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
  status:
    atProvider:
      revision: 1
      state: deployed
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
