apiVersion: cloudrun.gcp.m.upbound.io/v1beta1
kind: V2Service
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: thumbs
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: thumbs
  namespace: media
  resourceVersion: "16043373"
  uid: ab5aac30-8c8a-42f6-8180-502ecd24263c
spec:
  forProvider:
    location: europe-west1
    template:
      containers:
      - image: registry.example.com/thumbs:3
        resources:
          limits:
            cpu: "1"
            memory: 1Gi
      timeout: 300s
  managementPolicies:
  - "*"
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  atProvider:
    id: projects/orchard-prod/locations/europe-west1/services/thumbs
    location: europe-west1
    template:
      containers:
      - image: registry.example.com/thumbs:3
        resources:
          cpuIdle: false
          limits:
            cpu: 1000m
            memory: 1024Mi
      maxInstanceRequestConcurrency: 80
      timeout: 300s
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
