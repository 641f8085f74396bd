id: removed-api-in-use
severity: info
scope: platform
title: "APIs that a later release removes are still in use: {subjects}"
component: kube-apiserver
match: {analyzer: removed-api-callers}
explanation: >-
  Kubernetes {release} no longer serves {name}, which was called in the last day by {callers}. They
  must move to its successor before the update. The platform's own callers are not counted.
next_steps:
  - "See who calls it: `oc get apirequestcount {name} -o yaml`"
sources:
  - https://kubernetes.io/docs/reference/using-api/deprecation-guide/
tests:
  fires:
    - objects:
        - &node {kind: Node, metadata: {name: demo-master-0}, status: {nodeInfo: {kubeletVersion: v1.24.6}}}
        - &called
          kind: APIRequestCount.apiserver.openshift.io
          metadata: &old {name: cronjobs.v1beta1.batch}
          status:
            removedInRelease: "1.25"
            requestCount: 40
            last24h: [{byNode: [{byUser: [{username: "system:serviceaccount:shop:backup"}]}]}]
  quiet:
    - objects: [*node, {kind: APIRequestCount.apiserver.openshift.io, metadata: *old, status: {removedInRelease: "1.25", requestCount: 0}}]
    - name: it is gone already
      objects: [*called, {kind: Node, metadata: {name: demo-master-0}, status: {nodeInfo: {kubeletVersion: v1.31.1}}}]
    - name: only the platform calls it
      objects:
        - *node
        - kind: APIRequestCount.apiserver.openshift.io
          metadata: *old
          status:
            removedInRelease: "1.25"
            requestCount: 40
            last24h: [{byNode: [{byUser: [{username: "system:kube-controller-manager"}]}]}]
