apiVersion: v1
items:
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata:
    labels:
      crossplane.io/composition-name: xdatabase
    name: xdatabase-7c1d9e2
  spec:
    compositeTypeRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XDatabase
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: sql.gcp.upbound.io/v1beta2
            kind: DatabaseInstance
            spec:
              forProvider:
                region: europe-west4
          name: main
          patches:
          - fromFieldPath: spec.parameters.tier
            toFieldPath: spec.forProvider.settings.tier
            type: FromCompositeFieldPath
      step: render
    revision: 1
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata:
    labels:
      crossplane.io/composition-name: xdatabase
    name: xdatabase-e05b3f8
  spec:
    compositeTypeRef:
      apiVersion: platform.example.org/v1alpha1
      kind: XDatabase
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: sql.gcp.upbound.io/v1beta2
            kind: DatabaseInstance
            spec:
              forProvider:
                region: europe-west4
                settings:
                  availabilityType: REGIONAL
          name: main
          patches:
          - fromFieldPath: spec.parameters.tier
            toFieldPath: spec.forProvider.settings.tier
            type: FromCompositeFieldPath
      step: render
    revision: 2
kind: List
metadata:
  resourceVersion: ""
