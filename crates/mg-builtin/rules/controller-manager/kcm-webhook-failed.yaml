id: kcm-webhook-failed
severity: critical
title: "Webhook {webhook} at {address|its URL} blocks requests: {error}"
brief: a failing admission webhook
component: kube-apiserver
match:
  # The subjects are what was refused, so it is critical only where that is part of the platform.
  # Two minutes allow for a restart of the webhook's pod.
  - &refused
    in: [conditions, events]
    any: ['failed calling webhook "<webhook>": ']
    capture: &parts
      - "https://<service>.<service_namespace>.svc"
      - "https://<address>:"
      - '?timeout=<timeout>": <error>" logger='
      - '?timeout=<timeout>": <error>'
      - 'failed calling webhook "<called>": <error>'
    for: 2m
  # With nothing behind its Service, no retry can succeed.
  - {<<: *refused, with: &empty ["no endpoints available for service", 'service "<missing>" not found'], for: 1m}
  # The API server's dispatcher logs the same error for a webhook that fails open.
  - &logged
    <<: *refused
    in: logs
    unless: ["dispatcher.go", "failing open"]
    subject: {kind: Service, namespace: "{service_namespace}", name: "{service}"}
    severity: warning
  - {<<: *logged, with: *empty, for: 1m}
  - &closed {<<: *logged, in: "*apiserver", any: ["Failed calling webhook, failing closed <webhook>: "], unless: ["context canceled"]}
  - {<<: *closed, with: *empty, for: 1m}
group_by: [webhook]
resolved_when: {quiet_for: 3m}
caused_by:
  # The pods behind the webhook, not those beside the workload that it refuses.
  - {rule: kubelet-crashloop, same: service_namespace}
  - {rule: kubelet-image-pull-backoff, same: service_namespace}
  - {rule: generic-x509-unknown-authority, same: subject}
causes:
  - {rule: workload-replica-failure, same: owner}
  - {rule: kcm-deployment-stalled, same: owner}
  - {rule: cvo-apply-failed}
  - {rule: machineset-sync-failed}
  - {rule: kcm-endpoints-update-failed}
explanation: >-
  The API server must ask this admission webhook before it accepts certain writes, gets no answer,
  and so refuses them. That can stop pods from being created in any namespace, including those
  that would bring the webhook back.
next_steps:
  - "See what backs the webhook's Service: `oc get endpoints,pods -n {service_namespace|NAMESPACE}`"
  - "Find the configuration that holds {webhook}: `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=Name:.metadata.name,Hooks:.webhooks[*].name`"
  - "Changes the cluster: restore its pods, or delete that configuration if its product was uninstalled."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/validating/dispatcher.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/util/webhook/error.go
tests:
  fires:
    - event: ReplicaSet/openshift-demo/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: Internal error occurred: failed calling webhook "pods.example.test": failed to call webhook: Post "https://gate.policy.svc:443/validate?timeout=10s": no endpoints available for service "gate"'
      title: &title 'Webhook pods.example.test at gate.policy.svc blocks requests: no endpoints available for service "gate"'
      severity: critical
    - condition: Deployment/shop/web ReplicaFailure=True
      reason: FailedCreate
      text: 'Internal error occurred: failed calling webhook "pods.example.test": Post "https://gate.policy.svc:443/validate?timeout=10s": service "gate" not found'
      from: 90s
      severity: warning
    - &slow
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:587] "Unhandled Error" err="sync \"shop/web-5d8f7c9b6\" failed with Internal error occurred: failed calling webhook \"pods.example.test\": failed to call webhook: Post \"https://gate.policy.svc:443/validate?timeout=10s\": context deadline exceeded" logger="UnhandledError"'
      title: "Webhook pods.example.test at gate.policy.svc blocks requests: context deadline exceeded"
    - log: kube-apiserver
      text: 'W0305 10:20:07.482139       1 dispatcher.go:217] Failed calling webhook, failing closed pods.example.test: failed calling webhook "pods.example.test": failed to call webhook: Post "https://gate.policy.svc:443/validate?timeout=10s": no endpoints available for service "gate"'
      title: *title
  quiet:
    - {<<: *slow, name: while its pod restarts, from: 80s}
    - name: it fails open
      log: kube-apiserver
      text: |
        W0305 10:20:07.482139       1 dispatcher.go:129] Failed calling webhook, failing open pods.example.test: failed calling webhook "pods.example.test": Post "https://gate.policy.svc:443/validate?timeout=5s": x509: certificate signed by unknown authority
        E0305 10:20:07.482139       1 dispatcher.go:130] failed calling webhook "pods.example.test": Post "https://gate.policy.svc:443/validate?timeout=5s": x509: certificate signed by unknown authority
