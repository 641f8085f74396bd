id: net-ovn-annotation-timeout
severity: warning
title: OVN gives new pods on {nodes|a node} no address
brief: no pod addresses from OVN
component: Networking / ovn-kubernetes
match:
  - in: events/Pod
    any: &wordings ["failed to get pod annotation: ", "timed out waiting for annotations"]
    unless: &gone ["context canceled", "not found"]
    at_least: 3
    for: 5m
  - {in: [openshift-ovn-kubernetes/*, kubelet, crio], any: *wordings, unless: *gone, subject: node, distinct: {of: minute, at_least: 5}, within: 10m, for: 5m}
resolved_when: {quiet_for: 6m}
breaks: pod-network
caused_by:
  - {rule: net-rollout-stuck}
  - {rule: net-ipam-exhausted, same: node}
explanation: >-
  The OVN-Kubernetes controller writes each pod's address into an annotation, and the node waits for
  it in vain. The controller is down, far behind, or out of addresses for that node.
next_steps:
  - "Check the controllers, and search their logs for the pod's name: `oc get pods -n openshift-ovn-kubernetes -o wide`"
sources:
  - https://github.com/ovn-kubernetes/ovn-kubernetes/blob/master/go-controller/pkg/cni/utils.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &late "Failed to create pod sandbox: rpc error: code = Unknown desc = [openshift-demo/widget-0 3f1c] failed to get pod annotation: timed out waiting for annotations: context deadline exceeded"
    - log: openshift-ovn-kubernetes/ovnkube-node
      text: "I0305 10:20:07.482139    2210 cni.go:279] [shop/web-0 3f1c] ADD finished CNI request, err failed to get pod annotation: timed out waiting for annotations"
  quiet:
    - {name: the controller restarts, event: Pod/shop/web-$n, reason: FailedCreatePodSandBox, text: *late, from: 2m}
