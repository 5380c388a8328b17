apiVersion: compute.gcp.upbound.io/v1beta2
kind: GlobalForwardingRule
metadata:
  annotations:
    crossplane.io/external-name: booking-https
  creationTimestamp: '2025-11-18T08:10:00Z'
  generation: 1
  name: booking-https
  resourceVersion: '15592760'
  uid: eded38b2-9ade-5ec2-b266-c081cf4eeb2b
spec:
  deletionPolicy: Delete
  forProvider:
    ipAddress: 203.0.113.40
    ipProtocol: TCP
    portRange: '443'
    targetRef:
      name: booking-proxy
  initProvider: {}
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
status:
  atProvider: {}
  conditions:
  - lastTransitionTime: '2025-11-18T08:10:07Z'
    message: 'cannot resolve references: mg.Spec.ForProvider.Target: cannot get referenced resource:
      TargetSSLProxy.compute.gcp.upbound.io "booking-proxy" not found'
    reason: ReconcileError
    status: 'False'
    type: Synced
---
apiVersion: compute.gcp.upbound.io/v1beta1
kind: TargetHTTPSProxy
metadata:
  annotations:
    crossplane.io/external-create-pending: '2025-11-18T08:10:02Z'
    crossplane.io/external-create-succeeded: '2025-11-18T08:10:02Z'
    crossplane.io/external-name: booking-proxy
  creationTimestamp: '2025-11-18T08:10:00Z'
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
  name: booking-proxy
  resourceVersion: '7215817'
  uid: 6e1ac9d5-c0e3-5acb-bdac-c8d093be8406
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
    id: projects/tidewell-prod-2291/global/targetHttpsProxies/booking-proxy
    project: tidewell-prod-2291
    proxyBind: false
    proxyId: 48102937746
    quicOverride: NONE
    selfLink: https://www.googleapis.com/compute/v1/projects/tidewell-prod-2291/global/targetHttpsProxies/booking-proxy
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
