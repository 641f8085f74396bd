id: generic-x509-name-mismatch
severity: warning
role: generic
title: "The certificate of {host|a peer} is for another name"
brief: a certificate for another name
component: "{operator_component}"
match:
  - &sustained
    in: [logs, events, containers]
    any: &wordings
      - "x509: certificate is valid for "
      - "because it doesn't contain any IP SANs"
      - "x509: certificate relies on legacy Common Name field"
    # A server turns a stranger away, or a call fails that a healthy cluster can do without.
    unless:
      - "Unable to authenticate the request"
      - "TLS handshake error"
      - "rejected connection"
      - "ailed calling webhook"
      - "Scrape failed"
      - "api.openshift.com"
      - "console.redhat.com"
      - "cloud.redhat.com"
    capture: &target ['"https://<host>/', '"https://<host>"']
    distinct: {of: minute, at_least: 8}
    within: 10m
    # On a long-lived cluster, some one program is always at odds with some one server.
    severity: info
  - {<<: *sustained, distinct: {of: reporter, at_least: 2}, at_least: 10, within: 5m, for: 8m, severity: warning}
  # The control plane talks to no server that it can do without.
  - {<<: *sustained, in: [kube-controller-manager, kube-scheduler, machine-controller, cloud-controller-manager], severity: warning}
  - {in: conditions/ClusterOperator, any: *wordings, with: ["^Degraded=True ", "^Available=False "], capture: *target, for: 10m}
group_by: [host]
resolved_when: {quiet_for: 5m}
breaks: api-access
causes:
  - {rule: auth-route-unreachable}
  - {rule: kubelet-api-unreachable}
explanation: >-
  Either the wrong server answered {reporter}, or the right one has a certificate that lacks this
  name. The names that the error lists tell which: if they are another service's, DNS or a load
  balancer leads to the wrong place.
next_steps:
  - "See the certificate that is served: `openssl s_client -showcerts -connect {host}`"
  - Check where the name resolves to, and which back ends that address has.
sources:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
tests:
  fires:
    - log: openshift-demo/widget-0/widget
      text: &failing 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/v2/": x509: certificate is valid for *.apps.demo.example.test, not store.example.test'
      and: [{log: openshift-demo/gadget-0/gadget, text: *failing}]
      severity: warning
    - {event: Pod/openshift-demo/widget-0, reason: Failed, severity: info, text: 'Get "https://store.example.test/v2/": x509: certificate is valid for *.apps.demo.example.test, not store.example.test'}
    - {condition: ClusterOperator/image-registry Degraded=True, text: 'Degraded: Get "https://store.example.test/v2/": x509: cannot validate certificate for 10.0.0.9 because it doesn''t contain any IP SANs'}
    - {condition: ClusterOperator/image-registry Degraded=True, text: 'Degraded: Get "https://store.example.test/v2/": x509: certificate relies on legacy Common Name field, use SANs instead'}
    - {log: machine-controller, text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/": x509: certificate is valid for other.example.test, not store.example.test', from: 10m, severity: warning}
  quiet:
    - {name: during an install, log: openshift-demo/widget, text: *failing, from: 3m}
    - {name: a stale client, log: kube-apiserver, text: 'E0305 10:20:07.482139       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate is valid for *.apps.demo.example.test, not store.example.test"'}
