apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: migrate
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: migrate
  resourceVersion: "11352316"
  uid: 39f5dc8d-abd9-4b9c-8f36-a360d60f17e1
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        namespace: shop
      spec:
        template:
          spec:
            containers:
            - image: registry.example.org/migrate:2.1
              name: m
            restartPolicy: Never
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    manifest:
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        namespace: shop
      spec:
        template:
          spec:
            containers:
            - image: registry.example.org/migrate:2.0
              name: m
            restartPolicy: Never
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'update failed: cannot apply object: cannot patch object: Job.batch "migrate"
      is invalid: spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:"",
      GenerateName:"", Namespace:""}}: field is immutable'
    reason: ReconcileError
    status: "False"
    type: Synced
