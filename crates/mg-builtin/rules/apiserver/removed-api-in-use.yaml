id: removed-api-in-use
severity: info
scope: platform
title: "APIs that a later release removes are still in use: {subjects}"
component: kube-apiserver
match:
  kind: APIRequestCount
  when: object.?status.?removedInRelease.orValue('') != '' && object.status.?requestCount.orValue(0) > 0
  evidence: status.removedInRelease
  set: {release: object.status.removedInRelease}
explanation: >-
  Something called these APIs in the last day, and Kubernetes {release} no longer serves {name}.
  Calls from the platform's own controllers, such as the garbage collector, need no action.
next_steps:
  - "See who calls it: `oc get apirequestcount {name} -o yaml`"
sources:
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
tests:
  fires:
    - objects: [{kind: APIRequestCount.apiserver.openshift.io, metadata: &old {name: cronjobs.v1beta1.batch}, status: {removedInRelease: "1.25", requestCount: 40}}]
  quiet:
    - objects: [{kind: APIRequestCount.apiserver.openshift.io, metadata: *old, status: {removedInRelease: "1.25", requestCount: 0}}]
