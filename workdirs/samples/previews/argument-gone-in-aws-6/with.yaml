apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: provider-aws-ec2}
spec: {package: "registry.example/upbound/provider-aws-ec2:v2.0.0"}
