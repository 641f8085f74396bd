id: webhook-without-backend
severity: warning
role: symptom
title: Service {namespace}/{service} of webhook {webhook} {problem}
brief: a webhook with nothing behind it
component: kube-apiserver
match:
  - {analyzer: webhook-backends, where: blocks >= 1, for: 5m}
  # One that fails open is only skipped.
  - {analyzer: webhook-backends, where: blocks < 1, for: 5m, severity: info}
group_by: [subject]
caused_by:
  - {rule: kcm-webhook-failed, same: webhook}
  - {rule: kcm-webhook-failed, same: service}
  - {rule: service-without-endpoints, same: subject}
explanation: >-
  The API server cannot call this admission webhook. Unless its failure policy is Ignore, every write
  that it covers is refused.
next_steps:
  - "Look for its pods: `oc get endpoints,deployments,pods -n {namespace}`"
  - "Changes the cluster: if its product was uninstalled, `oc delete {configuration}`"
settled_by: The workloads and events of namespace {namespace}.
sources:
  - https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#failure-policy
tests:
  fires:
    - objects:
        - &hook
          kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
          metadata: {name: gate}
          webhooks: [{name: pods.example.test, failurePolicy: Fail, clientConfig: {service: &gate {namespace: policy, name: gate}}}]
        - &service {kind: Service, metadata: *gate}
        - {kind: Endpoints, metadata: *gate}
      title: Service policy/gate of webhook pods.example.test has no endpoints
    - objects: [*hook]
      files:
        namespaces/policy/core/services.yaml: "{apiVersion: v1, kind: ServiceList, items: []}"
        namespaces/policy/core/pods.yaml: "{apiVersion: v1, kind: PodList, items: []}"
      title: Service policy/gate of webhook pods.example.test does not exist
  quiet:
    - objects: [*hook, *service, {kind: Endpoints, metadata: *gate, subsets: [{addresses: [{ip: 10.128.0.9}]}]}]
    - {name: its namespace was not collected, objects: [*hook]}
