apiVersion: redis.scaleway.upbound.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: baskets
  resourceVersion: "88100"
  uid: 04f2f445-efab-46b8-bcb5-db70d617e518
spec:
  deletionPolicy: Delete
  forProvider:
    clusterSize: 1
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
    zone: nl-ams-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clusterSize: 1
    id: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - endpointId: 7aa23492-064a-4e2a-97a6-f8887659ec87
      id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
      serviceIps:
      - 172.16.8.11/22
    updatedAt: "2025-09-16T08:50:03Z"
    zone: nl-ams-1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
---
apiVersion: redis.scaleway.upbound.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: baskets
  resourceVersion: "88137"
  uid: 04f2f445-efab-46b8-bcb5-db70d617e518
spec:
  deletionPolicy: Delete
  forProvider:
    clusterSize: 1
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
    zone: nl-ams-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clusterSize: 1
    id: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - endpointId: cd3dc8b6-cffb-41e4-963d-cbd857ca87da
      id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
      serviceIps:
      - 172.16.8.12/22
    updatedAt: "2025-09-16T08:52:03Z"
    zone: nl-ams-1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
---
apiVersion: redis.scaleway.upbound.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: baskets
  resourceVersion: "88174"
  uid: 04f2f445-efab-46b8-bcb5-db70d617e518
spec:
  deletionPolicy: Delete
  forProvider:
    clusterSize: 1
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
    zone: nl-ams-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clusterSize: 1
    id: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - endpointId: 68a9e49b-bc88-4020-83a0-62a78ab3bf30
      id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
      serviceIps:
      - 172.16.8.13/22
    updatedAt: "2025-09-16T08:54:03Z"
    zone: nl-ams-1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
---
apiVersion: redis.scaleway.upbound.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: baskets
  resourceVersion: "88211"
  uid: 04f2f445-efab-46b8-bcb5-db70d617e518
spec:
  deletionPolicy: Delete
  forProvider:
    clusterSize: 1
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
    zone: nl-ams-1
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    clusterSize: 1
    id: nl-ams-1/eeec033a-2c4d-46d7-ba16-b69358779091
    name: baskets
    nodeType: RED1-micro
    privateNetwork:
    - endpointId: 7ed21b04-c0dc-4e1c-a38e-5c8480ad0026
      id: nl-ams/ded0804c-f804-46d2-ae37-953dc2dbc505
      serviceIps:
      - 172.16.8.14/22
    updatedAt: "2025-09-16T08:56:03Z"
    zone: nl-ams-1
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:00:03Z"
    reason: ReconcileSuccess
    status: "True"
    type: Synced
