apiVersion: applications.azuread.upbound.io/v1beta2
kind: Application
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: /applications/4f3f2898-69e3-5a0d-820a-c4e87987dbce
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: rota
  resourceVersion: '12854641'
  uid: c42571fc-42de-57ec-bb17-76c57cebb12b
spec:
  deletionPolicy: Delete
  forProvider:
    description: Shift planner
    displayName: rota
    preventDuplicateNames: true
  initProvider:
    appRole:
    - allowedMemberTypes:
      - Application
      description: Reader access
      displayName: Reader
      id: 9e7f86be-a3d8-5609-9372-c494c79baac2
      value: Reader
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    name: default
status:
  atProvider:
    appRole:
    - allowedMemberTypes:
      - Application
      description: Reader access
      displayName: Reader
      enabled: true
      id: 9e7f86be-a3d8-5609-9372-c494c79baac2
      value: Reader
    - allowedMemberTypes:
      - Application
      description: Planner access
      displayName: Planner
      enabled: true
      id: 960b4e42-58b6-5400-9465-04cd3cd117c5
      value: Planner
    clientId: b72f1bcd-e229-57e2-bb24-d01077785f16
    description: Shift planner
    displayName: rota
    id: /applications/4f3f2898-69e3-5a0d-820a-c4e87987dbce
    objectId: 4f3f2898-69e3-5a0d-820a-c4e87987dbce
    preventDuplicateNames: true
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    reason: ReconcileSuccess
    status: 'True'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Success
    status: 'True'
    type: LastAsyncOperation
