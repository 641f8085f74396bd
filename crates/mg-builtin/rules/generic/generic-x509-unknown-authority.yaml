id: generic-x509-unknown-authority
severity: warning
role: generic
title: "The certificate of {host|a peer} is signed by an unknown authority"
brief: an untrusted certificate
component: "{operator_component}"
match:
  - &sustained
    in: [logs, events, containers]
    any: &wordings
      - "x509: certificate signed by unknown authority"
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
breaks: [egress, api-access]
causes:
  - {rule: kcm-webhook-failed}
explanation: >-
  The server's certificate does not lead to any authority that {reporter} knows. For an outside host
  that suggests a private registry, or a proxy that inspects TLS. Inside the cluster, a rotated
  authority has not reached the client.
next_steps:
  - "See the certificate that is served: `openssl s_client -showcerts -connect {host}`"
  - "Changes the cluster: if its issuer should be trusted, add it to the bundle named in `oc get proxy cluster -o yaml`, or for a registry in `oc get image.config cluster -o yaml`"
sources:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
tests:
  fires:
    - log: openshift-demo/widget-0/widget
      text: &failing 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/v2/": x509: certificate signed by unknown authority'
      and: [{log: openshift-demo/gadget-0/gadget, text: *failing}]
      severity: warning
    - {event: Pod/openshift-demo/widget-0, reason: Failed, severity: info, text: 'Get "https://store.example.test/v2/": x509: certificate signed by unknown authority'}
    - {condition: ClusterOperator/image-registry Degraded=True, text: 'Degraded: Get "https://store.example.test/v2/": x509: certificate signed by unknown authority'}
    - {log: machine-controller, text: 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/": x509: certificate signed by unknown authority', from: 10m, severity: warning}
  quiet:
    - {name: an authority rotates, log: openshift-demo/widget, text: *failing, from: 3m}
    - {name: a stale client, log: kube-apiserver, text: 'E0305 10:20:07.482139       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate signed by unknown authority"'}
