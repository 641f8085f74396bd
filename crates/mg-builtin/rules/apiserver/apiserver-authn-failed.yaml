id: apiserver-authn-failed
severity: warning
title: "The API server keeps rejecting a client's credentials: {problem}"
brief: rejected credentials
component: apiserver-auth
match:
  - &rejected
    in: kube-apiserver
    any: ["Unable to authenticate the request"]
    with: ["x509: certificate has expired or is not yet valid"]
    set: {problem: its certificate has expired or is not yet valid}
    at_least: 10
    for: 5m
    only_if: cluster.nodes == 0 || cluster.nodes > size(cluster.readyNodes)
  - &unknown {<<: *rejected, with: ["x509: certificate signed by unknown authority"], set: {problem: its certificate is from an unknown authority}}
  # While every node is Ready, the client is no kubelet.
  - {<<: *rejected, only_if: &nodes-up cluster.nodes > 0 && cluster.nodes == size(cluster.readyNodes), severity: info}
  - {<<: *unknown, only_if: *nodes-up, severity: info}
  - {<<: *rejected, with: ["service account token is not valid yet"], set: {problem: its token is not valid yet}, only_if: null}
  # Long-lived clusters nearly always have some application that never reloads its token.
  - {<<: *rejected, with: ["service account token has expired"], set: {problem: its token has expired}, only_if: null, severity: info}
group_by: [problem]
resolved_when: {quiet_for: 3m}
# The client is not named, so a silent node follows only through its own kubelet's error.
caused_by:
  - {rule: kubelet-client-cert-expired}
  - {rule: node-clock-unsynchronised}
causes:
  - {rule: kubelet-lease-failed}
  - {rule: kcm-lease-lock-error}
explanation: >-
  The log does not say which client it is. If nodes are NotReady, it is probably their kubelets;
  otherwise it may be only a forgotten script. Credentials that are not valid yet mean that clocks
  differ.
next_steps:
  - "Look for kubelets that wait for a new certificate: `oc get csr`"
  - "Find the addresses that get status 401 in the audit logs: `oc adm must-gather -- /usr/bin/gather_audit_logs`"
settled_by: The audit log, which has the address of the client.
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/filters/authentication.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/claims.go
tests:
  fires:
    - log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"'
    - log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-01T10:00:00Z"'
    - {log: kube-apiserver, text: "E0305 10:20:07.482139       1 authentication.go:53] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority"}
    - {log: kube-apiserver, text: 'E0305 10:20:07.482139       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"', severity: info}
    - name: every node is Ready
      log: kube-apiserver
      text: "E0305 10:20:07.482139       1 authentication.go:53] Unable to authenticate the request due to an error: x509: certificate signed by unknown authority"
      objects: [{kind: Node, metadata: {name: demo-master-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
      severity: info
  quiet:
    - {name: a deleted pod's token, log: kube-apiserver, text: 'E0305 10:20:07.482139       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, service account token has been invalidated]"'}
