apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2025-09-16T08:00:03Z"
involvedObject:
  apiVersion: dns.gcp.upbound.io/v1beta2
  kind: RecordSet
  name: mail-v6
  resourceVersion: "13814046"
  uid: adc159e8-afdb-4266-a398-b6f92f67cc50
kind: Event
lastTimestamp: "2025-09-16T08:00:03Z"
message: Successfully requested creation of external resource
metadata:
  creationTimestamp: "2025-09-16T08:00:03Z"
  name: mail-v6.186507cc4d8cf511
  namespace: default
  uid: 92dad150-eb32-4360-854c-07cc4d8cf511
reason: CreatedExternalResource
reportingComponent: managed/dns.gcp.upbound.io/v1beta2, kind=recordset
reportingInstance: ""
source:
  component: managed/dns.gcp.upbound.io/v1beta2, kind=recordset
type: Normal
