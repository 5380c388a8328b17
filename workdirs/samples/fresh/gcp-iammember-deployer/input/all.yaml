apiVersion: v1
items:
- apiVersion: cloudplatform.gcp.upbound.io/v1beta1
  kind: ServiceAccountIAMMember
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: projects/orchard-prod/serviceAccounts/deployer@example.com/roles/iam.serviceAccountUser/group:ops@example.com
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: deployer-use
    resourceVersion: "8827512"
    uid: 5a33bed6-7142-447b-ab4d-11f6ee9cec34
  spec:
    deletionPolicy: Delete
    forProvider:
      member: group:ops@example.com
      role: roles/iam.serviceAccountUser
      serviceAccountId: projects/orchard-prod/serviceAccounts/deployer@example.com
      serviceAccountIdRef:
        name: deployer
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      id: projects/orchard-prod/serviceAccounts/deployer@example.com/roles/iam.serviceAccountUser/group:ops@example.com
      member: group:ops@example.com
      role: roles/iam.serviceAccountUser
      serviceAccountId: projects/orchard-prod/serviceAccounts/deployer@example.com
    conditions:
    - lastTransitionTime: "2025-09-16T08:01:03Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2025-09-16T08:00:03Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: cloudplatform.gcp.upbound.io/v1beta1
  kind: ServiceAccount
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2025-09-16T08:00:03Z"
      crossplane.io/external-create-succeeded: "2025-09-16T08:00:03Z"
      crossplane.io/external-name: deployer
    creationTimestamp: "2025-09-16T08:00:03Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    name: deployer
    resourceVersion: "8423063"
    uid: 92f5f8e7-03c1-4c07-ba82-2c6a91cb3891
  spec:
    deletionPolicy: Delete
    forProvider:
      displayName: deployer
    managementPolicies:
    - "*"
    providerConfigRef:
      name: default
  status:
    atProvider:
      displayName: deployer
      email: deployer@example.com
      id: projects/orchard-prod/serviceAccounts/deployer@example.com
      name: projects/orchard-prod/serviceAccounts/deployer@example.com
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
