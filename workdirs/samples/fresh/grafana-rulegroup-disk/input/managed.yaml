apiVersion: v1
items:
- apiVersion: alerting.grafana.crossplane.io/v1alpha1
  kind: RuleGroup
  metadata:
    annotations:
      crossplane.io/external-create-failed: "2025-09-16T09:00:03Z"
      crossplane.io/external-create-pending: "2025-09-16T09:00:03Z"
      crossplane.io/external-name: 1:bd1old9x7:disk
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: disk
    resourceVersion: "200546"
    uid: 2063056e-8b03-420b-b3cf-cecce36240f0
  spec:
    deletionPolicy: Delete
    forProvider:
      folderRef:
        name: alerts
      folderUid: bd1old9x7
      intervalSeconds: 60
      name: disk
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider: {}
    conditions:
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: Creating
      status: "False"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:45:03Z"
      message: 'create failed: failed to create the resource: [{0 [PUT /v1/provisioning/folder/{FolderUID}/rule-groups/{Group}][400]
        putAlertRuleGroupBadRequest {"message":"invalid alert rule: folder does not
        exist"}  []}]'
      reason: ReconcileError
      status: "False"
      type: Synced
- apiVersion: oss.grafana.crossplane.io/v1alpha1
  kind: Folder
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:30:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:30:03Z"
      crossplane.io/external-name: 1:ce7new4k2
    creationTimestamp: "2025-09-16T08:30:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: alerts
    resourceVersion: "12109524"
    uid: 3a5a6141-f9bb-4294-a4d8-3ac67d5f872b
  spec:
    deletionPolicy: Delete
    forProvider:
      title: Alerts
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: 1:ce7new4k2
      title: Alerts
      uid: ce7new4k2
    conditions:
    - lastTransitionTime: "2025-09-16T08:30:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:30:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
kind: List
metadata:
  resourceVersion: ""
