apiVersion: virtualenvironmentfile.proxmoxbpg.crossplane.io/v1alpha1
kind: EnvironmentFile
metadata:
  annotations:
    crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
    crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
    crossplane.io/external-name: local:snippets/init.yaml
  creationTimestamp: "2025-09-16T08:00:03Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  name: init
  resourceVersion: "8945755"
  uid: 2835af0c-4386-4e55-a472-abaaa4029e6f
spec:
  deletionPolicy: Delete
  forProvider:
    contentType: snippets
    datastoreId: local
    nodeName: pve2
    sourceRaw:
    - data: |
        #cloud-config
        packages: [curl, jq]
      fileName: init.yaml
  managementPolicies:
  - "*"
  providerConfigRef:
    name: default
status:
  atProvider:
    contentType: snippets
    datastoreId: local
    id: local:snippets/init.yaml
    nodeName: pve2
    sourceRaw:
    - data: |
        #cloud-config
        packages: [curl]
      fileName: init.yaml
  conditions:
  - lastTransitionTime: "2025-09-16T08:01:03Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2025-09-16T08:45:03Z"
    message: 'observe failed: cannot run plan: plan failed: Instance cannot be destroyed:
      Resource proxmox_virtual_environment_file.init has lifecycle.prevent_destroy
      set, but the plan calls for this resource to be destroyed. To avoid this error
      and continue with the plan, either disable lifecycle.prevent_destroy or reduce
      the scope of the plan using the -target option.'
    reason: ReconcileError
    status: "False"
    type: Synced
