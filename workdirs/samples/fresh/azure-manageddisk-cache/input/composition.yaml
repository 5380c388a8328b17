apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: disk
spec:
  compositeTypeRef:
    apiVersion: platform.example.org/v1alpha1
    kind: Disk
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: compute.azure.m.upbound.io/v1beta1
          kind: ManagedDisk
          spec:
            forProvider:
              createOption: Empty
              location: northeurope
              resourceGroupName: rg-orchard
        name: main
        patches:
        - fromFieldPath: spec.parameters.diskSize
          toFieldPath: spec.forProvider.diskSizeGb
          transforms:
          - math:
              multiply: 1024
              type: Multiply
            type: math
          type: FromCompositeFieldPath
        - fromFieldPath: spec.parameters.storageAccountType
          toFieldPath: spec.forProvider.storageAccountType
          transforms:
          - map:
              fast: Premium_LRS
              slow: Standard_LRS
            type: map
          type: FromCompositeFieldPath
    step: render
