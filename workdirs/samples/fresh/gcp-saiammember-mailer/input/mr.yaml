apiVersion: cloudplatform.gcp.upbound.io/v1beta1
kind: ServiceAccountIAMMember
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: projects/tidewell-prod-2291/serviceAccounts/mailer@tidewell-prod-2291.iam.gserviceaccount.com/roles/iam.workloadIdentityUser/serviceAccount:tidewell-prod-2291.svc.id.goog[default/mailer]
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: mailer-wi
  resourceVersion: '1414716'
  uid: 15963ca5-2dbf-5aea-9378-5e7c5722e059
spec:
  deletionPolicy: Delete
  forProvider:
    member: serviceAccount:tidewell-prod-2291.svc.id.goog[mail/mailer]
    role: roles/iam.workloadIdentityUser
    serviceAccountId: projects/tidewell-prod-2291/serviceAccounts/mailer@tidewell-prod-2291.iam.gserviceaccount.com
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    etag: BwYk3Qp1x0c=
    id: projects/tidewell-prod-2291/serviceAccounts/mailer@tidewell-prod-2291.iam.gserviceaccount.com/roles/iam.workloadIdentityUser/serviceAccount:tidewell-prod-2291.svc.id.goog[default/mailer]
    member: serviceAccount:tidewell-prod-2291.svc.id.goog[default/mailer]
    role: roles/iam.workloadIdentityUser
    serviceAccountId: projects/tidewell-prod-2291/serviceAccounts/mailer@tidewell-prod-2291.iam.gserviceaccount.com
  conditions:
  - lastTransitionTime: '2025-11-18T08:12:07Z'
    reason: Available
    status: 'True'
    type: Ready
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'update failed: async update failed: refuse to update the external resource because
      the following update requires replacing it: cannot change the value of the argument "member"
      from "serviceAccount:tidewell-prod-2291.svc.id.goog[default/mailer]" to "serviceAccount:tidewell-prod-2291.svc.id.goog[mail/mailer]"'
    reason: ReconcileError
    status: 'False'
    type: Synced
  - lastTransitionTime: '2025-11-18T08:14:07Z'
    message: 'async update failed: refuse to update the external resource because the following
      update requires replacing it: cannot change the value of the argument "member" from "serviceAccount:tidewell-prod-2291.svc.id.goog[default/mailer]"
      to "serviceAccount:tidewell-prod-2291.svc.id.goog[mail/mailer]"'
    reason: AsyncUpdateFailure
    status: 'False'
    type: LastAsyncOperation
