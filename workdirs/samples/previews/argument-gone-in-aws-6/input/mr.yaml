apiVersion: ec2.aws.upbound.io/v1beta1
kind: EIP
metadata:
  name: nat
  uid: 5b0c7a52-1d3e-4f61-9c07-52e4f1a9b0d3
  annotations: {crossplane.io/external-name: eipalloc-0a1b2c3d4e5f60718}
spec:
  forProvider: {region: eu-west-1, vpc: true}
status:
  atProvider: {id: eipalloc-0a1b2c3d4e5f60718, domain: vpc, vpc: true}
  conditions:
  - {type: Ready, status: "True", reason: Available, lastTransitionTime: "2026-03-02T10:05:00Z"}
  - {type: Synced, status: "True", reason: ReconcileSuccess, lastTransitionTime: "2026-03-02T10:05:00Z"}
