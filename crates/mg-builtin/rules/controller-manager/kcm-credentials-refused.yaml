id: kcm-credentials-refused
severity: critical
title: "The API server refuses the credentials of {owner}: {problem|they are not valid}"
brief: refused credentials
component: "{operator_component}"
match:
  # A client certificate is reloaded within moments of its rotation.
  - in: [kube-controller-manager, kube-scheduler]
    any: ["error retrieving resource lock <lease>: Unauthorized", 'Error retrieving lease lock" err="Unauthorized"']
    at_least: 5
    for: 1m
  # Only the server knows why.
  - &why
    in: kube-apiserver
    any: ["Unable to authenticate the request"]
    with: ["x509: certificate has expired or is not yet valid"]
    set: {problem: a client certificate has expired or is not yet valid}
    supporting: true
  - {<<: *why, with: ["x509: certificate signed by unknown authority"], set: {problem: a client certificate is from an unknown authority}}
resolved_when: {quiet_for: 2m}
caused_by:
  - {rule: certificate-invalid}
  - {rule: node-clock-unsynchronised}
causes:
  - {rule: apiserver-authn-failed}
explanation: >-
  {subjects} cannot authenticate, and so cannot lead. Its client certificate has usually expired
  while the cluster was shut down, or a clock is wrong.
next_steps:
  - "See why the server refuses: `oc logs -n openshift-kube-apiserver -l apiserver -c kube-apiserver --tail 2000 | grep 'Unable to authenticate'`"
  - "See whether new certificates are being issued: `oc logs -n openshift-kube-apiserver -l apiserver -c kube-apiserver-cert-regeneration-controller`"
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/filters/authentication.go
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - &refused
      name: 4.12 to 4.21
      log: kube-controller-manager
      text: "E0305 10:20:07.482139       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: Unauthorized"
    - <<: *refused
      and:
        - log: kube-apiserver
          text: 'E0305 10:20:07.482139       1 authentication.go:75] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2025-03-05T10:20:07Z is after 2025-03-04T08:00:00Z"'
      title: "The API server refuses the credentials of kube-controller-manager: a client certificate has expired or is not yet valid"
    - name: from 4.22
      log: kube-scheduler
      text: 'E0305 10:20:07.482139       1 leaderelection.go:452] "Error retrieving lease lock" err="Unauthorized" lock="kube-system/kube-scheduler"'
  quiet:
    - {<<: *refused, name: a rotation, from: 20s, every: 3s}
