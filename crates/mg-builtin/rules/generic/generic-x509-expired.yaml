id: generic-x509-expired
severity: warning
role: generic
title: "The certificate of {host|a peer} has expired or is not yet valid"
brief: an expired certificate
component: "{operator_component}"
match:
  - &sustained
    in: [logs, events, containers]
    any: &wordings
      - "x509: certificate has expired or is not yet valid"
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
  - {in: conditions/ClusterOperator, any: *wordings, with: ["^Degraded=True ", "^Available=False "], capture: *target, for: 10m}
group_by: [host]
resolved_when: {quiet_for: 5m}
causes:
  - {rule: apiserver-authn-failed}
  - {rule: kcm-lease-lock-error}
explanation: >-
  The certificate's dates do not include the time on the clock of {reporter}, so no connection is
  made. If the error gives a time after the certificate's end, it has expired; a time before its
  start means that a clock is wrong.
next_steps:
  - "See the certificate that is served: `openssl s_client -showcerts -connect {host}`"
  - "Check the clock: `oc debug node/{node} -- chroot /host chronyc tracking`"
sources:
  - https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
tests:
  fires:
    - log: openshift-demo/widget-0/widget
      text: &failing 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/v2/": x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-01T00:00:00Z'
      and: [{log: openshift-demo/gadget-0/gadget, text: *failing}]
      severity: warning
    - {event: Pod/openshift-demo/widget-0, reason: Failed, text: 'Get "https://store.example.test/v2/": x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-01T00:00:00Z'}
    - {condition: ClusterOperator/image-registry Degraded=True, text: 'Degraded: Get "https://store.example.test/v2/": x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-01T00:00:00Z'}
  quiet:
    - {name: a new certificate, log: openshift-demo/widget, text: *failing, from: 3m}
    - {name: a stale client, log: kube-apiserver, text: 'E0305 10:20:07.482139       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-01T00:00:00Z"'}
