apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: xpostgres
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: XPostgres
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: dbforpostgresql.azure.upbound.io/v1beta1
          kind: FlexibleServer
          spec:
            forProvider:
              resourceGroupName: rg-orchard
        name: main
        patches:
        - fromFieldPath: spec.parameters.location
          toFieldPath: spec.forProvider.location
          transforms:
          - map:
              eu: northeurope
              us: eastus2
            type: map
          type: FromCompositeFieldPath
        - fromFieldPath: spec.parameters.storage
          toFieldPath: spec.forProvider.storageMb
          transforms:
          - math:
              multiply: 1024
              type: Multiply
            type: math
          type: FromCompositeFieldPath
    step: render
