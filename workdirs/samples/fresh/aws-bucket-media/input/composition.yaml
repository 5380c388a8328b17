apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: xstore
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XStore
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: s3.aws.crossplane.io/v1beta1
          kind: Bucket
          spec:
            forProvider:
              locationConstraint: eu-north-1
        name: main
        patches:
        - fromFieldPath: spec.parameters.versioningConfiguration
          toFieldPath: spec.forProvider.versioningConfiguration
          type: FromCompositeFieldPath
    step: render
