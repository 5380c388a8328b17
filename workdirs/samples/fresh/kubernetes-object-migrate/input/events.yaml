apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2025-09-16T08:45:03Z"
involvedObject:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: migrate
  resourceVersion: "11352316"
  uid: 39f5dc8d-abd9-4b9c-8f36-a360d60f17e1
kind: Event
lastTimestamp: "2025-09-16T09:00:03Z"
message: 'cannot apply object: cannot patch object: Job.batch "migrate" is invalid:
  spec.template: Invalid value: core.PodTemplateSpec{ObjectMeta:v1.ObjectMeta{Name:"",
  GenerateName:"", Namespace:""}}: field is immutable'
metadata:
  creationTimestamp: "2025-09-16T08:45:03Z"
  name: migrate.18655197d27ca193
  namespace: default
  uid: e97afb0d-ce87-46eb-956b-5197d27ca193
reason: CannotUpdateExternalResource
reportingComponent: managed/kubernetes.crossplane.io/v1alpha2, kind=object
reportingInstance: ""
source:
  component: managed/kubernetes.crossplane.io/v1alpha2, kind=object
type: Warning
