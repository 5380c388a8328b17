apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBTargetGroup
metadata:
  name: tracking-edge
spec:
  deletionPolicy: Delete
  forProvider:
    name: tracking-edge
    port: 8443
    protocol: HTTPS
    region: eu-west-2
    targetType: instance
    vpcId: vpc-05e1a7b39c8d2f640
  managementPolicies:
  - '*'
  providerConfigRef:
    name: default
