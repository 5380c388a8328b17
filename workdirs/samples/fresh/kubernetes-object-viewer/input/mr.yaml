apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: viewer
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: viewer
  resourceVersion: "2013991"
  uid: 2bb15ea8-9cde-43ee-9e39-bb3ba6b9b97c
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: viewer
      rules:
      - apiGroups:
        - ""
        resources:
        - pods
        verbs:
        - get
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    manifest:
      apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        creationTimestamp: "2025-09-16T08:00:03Z"
        name: viewer
        resourceVersion: "881"
        uid: 9e3669d1-9b67-4bd5-b058-fd4664205d2a
      rules:
      - apiGroups:
        - ""
        resources:
        - pods
        verbs:
        - get
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
