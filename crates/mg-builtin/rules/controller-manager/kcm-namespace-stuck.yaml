id: kcm-namespace-stuck
severity: warning
role: wrapper
scope: workload
title: "Namespace {subjects} cannot finish terminating: {error}"
brief: namespaces stuck terminating
component: kube-controller-manager
match:
  - in: conditions/Namespace
    any: ["Discovery failed for some groups, ", "Some content in the namespace has finalizers remaining: ", "Some resources are remaining: "]
    capture: ["=True <reason>: <error>"]
    for: 15m
  - kind: Namespace
    when: has(object.metadata.deletionTimestamp)
    since: object.metadata.deletionTimestamp
    evidence: status.phase
    set: {error: "'something in it remains'"}
    for: 15m
  - &logged
    in: kube-controller-manager
    any: ["deletion of namespace <stuck> failed: <error>", 'Deletion of namespace failed" err="<error>"']
    capture: [' namespace="<stuck>"']
    subject: {kind: Namespace, name: "{stuck}"}
    for: 15m
  # Until then it is only worth a line.
  - {<<: *logged, for: 8m, severity: info}
needs: aggregated-apis
caused_by:
  - {rule: kubelet-kill-pod-failed}
explanation: >-
  A namespace goes only when everything in it is gone and every API has been asked. An API that is
  down, or a finalizer whose controller no longer runs, holds it indefinitely.
next_steps:
  - "See what remains: `oc get namespace {name} -o jsonpath='{.status.conditions}'`"
  - Repair that API or controller. Removing a finalizer by hand can leave behind what it was to clean up.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
tests:
  fires:
    - condition: Namespace/shop NamespaceDeletionDiscoveryFailure=True
      reason: DiscoveryFailed
      text: "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
    - condition: Namespace/shop NamespaceFinalizersRemaining=True
      reason: SomeFinalizersRemain
      text: "Some content in the namespace has finalizers remaining: example.test/cleanup in 2 resource instances"
      objects: [&deleted {kind: Namespace, metadata: {name: shop, deletionTimestamp: $now-2h}, status: {phase: Terminating}}]
      title: "Namespace shop cannot finish terminating: Some content in the namespace has finalizers remaining: example.test/cleanup in 2 resource instances"
    - {condition: Namespace/shop NamespaceContentRemaining=True, reason: SomeResourcesRemain, text: "Some resources are remaining: pods. has 1 resource instances"}
    - objects: [*deleted]
    - &log {name: 4.12 to 4.21, log: kube-controller-manager, text: "E0305 10:20:07.482139       1 namespace_controller.go:162] deletion of namespace shop failed: unexpected items still remain in namespace: shop for gvr: /v1, Resource=pods"}
    - {log: kube-controller-manager, text: "E0305 10:20:07.482139       1 namespace_controller.go:162] deletion of namespace shop failed: unexpected items still remain", from: 10m, severity: info}
    - name: from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 namespace_controller.go:164] "Deletion of namespace failed" err="unexpected items still remain" logger="namespace-controller.UnhandledError" namespace="shop"'
      title: "Namespace shop cannot finish terminating: unexpected items still remain"
  quiet:
    - {<<: *log, name: an ordinary deletion, from: 2m}
    - objects: [{kind: Namespace, metadata: {name: shop}, status: {phase: Active}}]
