id: kcm-discovery-failed
severity: warning
role: symptom
title: API discovery fails for {api|some groups}
brief: failing API discovery
component: kube-apiserver
match:
  in: logs
  any: ["failed to discover some groups", "unable to retrieve the complete list of server APIs: ", "stale GroupVersion discovery: "]
  capture: ["list of server APIs: <api>: ", "stale GroupVersion discovery: <api>", "map[<api>:"]
  # Installs and API server rollouts cause some minutes of this.
  for: 8m
resolved_when: {quiet_for: 3m}
breaks: aggregated-apis
needs: aggregated-apis
explanation: >-
  An API that a separate server provides does not answer, so clients cannot learn its resources.
  Groups under openshift.io belong to openshift-apiserver, metrics.k8s.io to monitoring, and
  packages.operators.coreos.com to OLM.
next_steps:
  - "Find the API that is not available, and its Service: `oc get apiservices | grep -v True`"
settled_by: The APIService objects, and the pods behind the one that is not available.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/garbagecollector/garbagecollector.go
  - https://github.com/kubernetes/client-go/blob/master/discovery/discovery_client.go
tests:
  fires:
    - &gc
      name: 4.12 to 4.14
      log: kube-controller-manager
      text: "W0305 10:20:07.482139       1 garbagecollector.go:703] failed to discover some groups: map[metrics.k8s.io/v1beta1:the server is currently unable to handle the request]"
      title: &title API discovery fails for metrics.k8s.io/v1beta1
    - log: openshift-demo/widget-0/widget
      text: "E0305 10:20:07.482139       1 main.go:409] unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
      title: *title
    - name: from 4.15
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 garbagecollector.go:826] "failed to discover some groups" groups="map[\"metrics.k8s.io/v1beta1\":\"stale GroupVersion discovery: metrics.k8s.io/v1beta1\"]"'
      title: *title
  quiet:
    - {<<: *gc, name: a rollout, from: 3m}
