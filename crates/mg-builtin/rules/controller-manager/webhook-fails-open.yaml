id: webhook-fails-open
severity: info
title: "Webhook {webhook} fails and is skipped: {error}"
brief: a skipped admission webhook
component: kube-apiserver
match:
  - {in: "*apiserver", any: ["Failed calling webhook, failing open <webhook>: "], capture: ['?timeout=<timeout>": <error>'], at_least: 5}
group_by: [webhook]
explanation: >-
  This admission webhook cannot be called, and its failure policy lets requests pass without it.
  Nothing is refused, but its checks are not applied, and each request may wait for its timeout.
next_steps:
  - "Check its Service and its CA bundle: `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/validating/dispatcher.go
tests:
  fires:
    - &open
      log: kube-apiserver
      text: 'W0305 10:20:07.482139       1 dispatcher.go:129] Failed calling webhook, failing open pods.example.test: failed calling webhook "pods.example.test": Post "https://gate.policy.svc:443/validate?timeout=5s": x509: certificate signed by unknown authority'
      title: "Webhook pods.example.test fails and is skipped: x509: certificate signed by unknown authority"
  quiet:
    - {<<: *open, name: twice, from: 20s}
