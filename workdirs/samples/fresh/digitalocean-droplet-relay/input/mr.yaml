apiVersion: droplet.digitalocean.crossplane.io/v1alpha1
kind: Droplet
metadata:
  annotations:
    crossplane.io/external-name: "41877203"
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: relay
  resourceVersion: "8891909"
  uid: a94d01a9-bdac-43a9-a503-9f63031b4900
spec:
  deletionPolicy: Delete
  forProvider:
    image: debian-12-x64
    name: relay
    region: ams3
    size: s-1vcpu-1gb
    sshKeys:
    - "3300118"
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    id: "41877203"
    image: debian-12-x64
    name: relay
    region: ams3
    size: s-1vcpu-1gb
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource digitalocean_droplet.relay has lifecycle.prevent_destroy set, but the
      plan calls for this resource to be destroyed. To avoid this error and continue
      with the plan, either disable lifecycle.prevent_destroy or reduce the scope
      of the plan using the -target flag.'
    reason: ReconcileError
    status: "False"
    type: Synced
