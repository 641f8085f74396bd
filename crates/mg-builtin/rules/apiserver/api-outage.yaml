id: api-outage
severity: warning
title: "All API servers were down for up to {outage}"
brief: an API outage
component: kube-apiserver
match:
  - {analyzer: api-outage, where: planned < 1}
  # A single node has no other server to take over.
  - {analyzer: api-outage, where: planned > 0, severity: info}
resolved_when: {quiet_for: 30m}
breaks: api
causes:
  - {rule: kcm-node-status-unknown}
  - {rule: generic-connect-failure}
explanation: >-
  The last running API server stopped before another was ready. Refused connections, failed
  installer pods and lost leases inside these windows need no other explanation. It is expected on a
  single node, and early in an install while only one node has an API server.
next_steps:
  - "See what triggered each restart: `mg-analyze timeline INPUT`"
  - "Check that every control-plane node has an API server: `oc get pods -n openshift-kube-apiserver -l apiserver -o wide`"
sources:
  - https://github.com/openshift/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/server/genericapiserver.go
tests:
  fires:
    - objects: [&first {kind: Node, metadata: {name: demo-master-0, labels: {node-role.kubernetes.io/master: ""}}}]
      and: &restart
        - event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0
          reason: HTTPServerStoppedListening
          text: HTTP Server has stopped listening
          from: 10m
          until: 10m
        - event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0
          reason: KubeAPIReadyz
          text: readyz=true
          from: 9m
          until: 9m
      title: All API servers were down for up to 1m
      state: resolved
    - name: the other node has no API server
      objects: [*first, &second {kind: Node, metadata: {name: demo-master-1, labels: {node-role.kubernetes.io/master: ""}}}]
      files:
        namespaces/openshift-kube-apiserver/core/pods.yaml: |
          apiVersion: v1
          kind: PodList
          items: [{apiVersion: v1, kind: Pod, metadata: {namespace: openshift-kube-apiserver, name: kube-apiserver-demo-master-0}}]
      and: *restart
      state: resolved
  quiet:
    - name: another server may have been up
      objects: [*first, *second]
      and: *restart
