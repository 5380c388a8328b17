apiVersion: platform.acme.example/v1alpha1
kind: XDatabase
metadata: {name: orders-x7k2p}
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata:
  annotations: {crossplane.io/composition-resource-name: database}
  generateName: orders-x7k2p-
  labels: {crossplane.io/composite: orders-x7k2p}
  ownerReferences: [{apiVersion: platform.acme.example/v1alpha1, blockOwnerDeletion: true, controller: true, kind: XDatabase, name: orders-x7k2p, uid: ""}]
spec:
  forProvider: {region: eu-west-1, engine: postgres, username: root, instanceClass: db.t3.micro, allocatedStorage: 20, storageEncrypted: false}
