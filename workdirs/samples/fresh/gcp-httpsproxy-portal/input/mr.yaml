apiVersion: compute.gcp.upbound.io/v1beta1
kind: TargetHTTPSProxy
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: portal-proxy
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: portal-proxy
  resourceVersion: '8012438'
  uid: 7a42960d-a4c8-5fee-9275-53e39a4efd22
spec:
  deletionPolicy: Delete
  forProvider:
    project: tidewell-prod-2291
    quicOverride: NONE
    sslCertificates:
    - booking-cert
    - legacy-cert
    tlsEarlyData: DISABLED
    urlMap: booking-map
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider:
    certificateMap: ''
    description: ''
    httpKeepAliveTimeoutSec: 0
    id: projects/tidewell-prod-2291/global/targetHttpsProxies/portal-proxy
    project: tidewell-prod-2291
    proxyBind: false
    proxyId: 48102937746
    quicOverride: NONE
    selfLink: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/targetHttpsProxies/portal-proxy
    sslCertificates:
    - https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/sslCertificates/booking-cert
    - https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/sslCertificates/legacy-cert
    sslPolicy: ''
    tlsEarlyData: DISABLED
    urlMap: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/urlMaps/booking-map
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
