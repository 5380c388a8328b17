apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: xshipper
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XShipper
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: lambda.aws.upbound.io/v1beta1
          kind: Permission
          spec:
            forProvider:
              action: lambda:InvokeFunction
              principal: logs.amazonaws.com
              region: eu-north-1
        name: main
        patches:
        - fromFieldPath: spec.parameters.function
          toFieldPath: spec.forProvider.functionName
          type: FromCompositeFieldPath
    step: render
