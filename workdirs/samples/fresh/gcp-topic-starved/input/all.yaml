apiVersion: pubsub.gcp.m.upbound.io/v1beta1
kind: Topic
metadata:
  annotations:
    crossplane.io/external-name: t
  creationTimestamp: '2026-04-14T09:00:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 1
  name: t
  namespace: team-a
  uid: 03bf4e29-498c-5f8d-90be-a1c3e6983d89
spec:
  forProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    pkg.crossplane.io/provider: provider-gcp-pubsub
    pkg.crossplane.io/revision: provider-gcp-pubsub-5f6d7c8b9a
  name: provider-gcp-pubsub-5f6d7c8b9a-abcde
  namespace: crossplane-system
spec:
  containers:
  - image: xpkg.upbound.io/upbound/provider-gcp-pubsub:v2.1.0
    name: package-runtime
status:
  containerStatuses:
  - lastState:
      terminated:
        exitCode: 137
        finishedAt: '2026-04-14T10:00:00Z'
        reason: OOMKilled
    name: package-runtime
    ready: false
    restartCount: 9
    state:
      waiting:
        reason: CrashLoopBackOff
  phase: Running
