apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: xcache
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XCache
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: redis.gcp.upbound.io/v1beta1
          kind: Instance
          spec:
            forProvider:
              memorySizeGb: 2
              region: europe-west4
              tier: BASIC
        name: main
        patches:
        - fromFieldPath: spec.parameters.region
          toFieldPath: spec.forProvider.region
          type: FromCompositeFieldPath
        - fromFieldPath: spec.parameters.memoryGb
          toFieldPath: spec.forProvider.memorySizeGb
          type: FromCompositeFieldPath
    step: render
