apiVersion: v1
items:
- apiVersion: autoscaling.aws.upbound.io/v1beta2
  kind: AutoscalingGroup
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: encoders
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: encoders
    resourceVersion: "15869965"
    uid: 317fbfcf-eda0-41b8-acea-76016bcfd95d
  spec:
    deletionPolicy: Delete
    forProvider:
      desiredCapacity: 2
      maxSize: 20
      minSize: 2
      region: eu-north-1
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      desiredCapacity: 9
      id: encoders
      maxSize: 20
      minSize: 2
      region: eu-north-1
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: autoscaling.aws.upbound.io/v1beta2
  kind: Policy
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: encoders-cpu
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: encoders-cpu
    resourceVersion: "6141461"
    uid: 7bc471f5-4c07-4690-bf27-eb2487bbe9f1
  spec:
    deletionPolicy: Delete
    forProvider:
      autoscalingGroupName: encoders
      policyType: TargetTrackingScaling
      region: eu-north-1
      targetTrackingConfiguration:
        targetValue: 55
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      autoscalingGroupName: encoders
      id: encoders-cpu
      policyType: TargetTrackingScaling
      region: eu-north-1
      targetTrackingConfiguration:
        targetValue: 55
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
