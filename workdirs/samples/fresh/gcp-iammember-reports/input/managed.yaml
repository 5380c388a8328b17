apiVersion: v1
items:
- apiVersion: cloudplatform.gcp.upbound.io/v1beta2
  kind: ProjectIAMMember
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: orchard-prod/roles/bigquery.dataViewer/group:reports@example.org
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: reports-viewer
    resourceVersion: "11886736"
    uid: 43bebd10-955f-4106-a1af-b8fee6ea0132
  spec:
    deletionPolicy: Delete
    forProvider:
      member: group:reports@example.org
      project: orchard-prod
      role: roles/bigquery.dataViewer
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: orchard-prod/roles/bigquery.dataViewer/group:reports@example.org
      member: group:reports@example.org
      project: orchard-prod
      role: roles/bigquery.dataViewer
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: cloudplatform.gcp.upbound.io/v1beta2
  kind: ProjectIAMMember
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: orchard-prod/roles/bigquery.dataViewer/group:audit@example.org
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: audit-viewer
    resourceVersion: "15788294"
    uid: 6786c2bb-65f3-486f-ae09-049b1df0165b
  spec:
    deletionPolicy: Delete
    forProvider:
      member: group:audit@example.org
      project: orchard-prod
      role: roles/bigquery.dataViewer
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: orchard-prod/roles/bigquery.dataViewer/group:audit@example.org
      member: group:audit@example.org
      project: orchard-prod
      role: roles/bigquery.dataViewer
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
