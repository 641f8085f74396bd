id: apiserver-lb-misconfigured
severity: warning
title: The API load balancer sends requests to servers that are not ready
brief: a misconfigured API load balancer
component: kube-apiserver
match:
  # A server says it once as it starts or stops, and single reports are common.
  - &early
    in: [events, kube-apiserver]
    any: ["possibly a sign for a broken load balancer setup"]
    distinct: {of: minute, at_least: 3}
    severity: info
  # More often than one rollout of three servers can account for.
  - {<<: *early, distinct: {of: minute, at_least: 8}, within: 20m, severity: warning}
breaks: api
explanation: >-
  Connections reached an API server before it was ready, or late in its shutdown. A balancer that
  checks only the TCP port, or checks too seldom, does this, and clients then see errors in every
  rollout.
next_steps:
  - "Changes the cluster: make the balancers for api and api-int probe /readyz on port 6443, and drop a server within 30 seconds."
sources:
  - https://github.com/openshift/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/server/patch_genericapiserver.go
tests:
  fires:
    - &late
      event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0
      reason: LateConnections
      text: The apiserver received connections (e.g. from "192.0.2.5:41234", user agent "kubelet") very late in the graceful termination process, possibly a sign for a broken load balancer setup.
      severity: warning
    - log: kube-apiserver
      text: 'W0305 10:20:07.482139       1 patch_genericapiserver.go:130] Request to "/api/v1/nodes" (source IP 192.0.2.5:41234, user agent "kubelet") before server is ready, possibly a sign for a broken load balancer setup.'
      from: 10m
      every: 5m
      severity: info
  quiet:
    - {<<: *late, name: once, from: 0s}
