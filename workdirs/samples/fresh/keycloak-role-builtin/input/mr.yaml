apiVersion: role.keycloak.crossplane.io/v1alpha1
kind: Role
metadata:
  annotations:
    crossplane.io/external-name: 7577bbb4-572c-5ecd-be60-d3dad3a5f287
  creationTimestamp: '2025-11-18T08:10:00Z'
  generation: 1
  name: builtin-view-users
  resourceVersion: '5547162'
  uid: 54a49a30-8e72-56fb-8fb8-9772a01de636
spec:
  deletionPolicy: Delete
  forProvider:
    clientId: 9b28ab67-0562-5302-9ba4-ae6ca73338ef
    name: view-users
    realmId: staff
  initProvider: {}
  managementPolicies:
  - Observe
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    message: 'observe failed: external resource does not exist'
    reason: ReconcileError
    status: 'False'
    type: Synced
