id: net-ovn-port-binding-timeout
severity: warning
title: OVN does not wire up new pods on {node|a node} in time
brief: pod ports not bound
component: Networking / ovn-kubernetes
match:
  # A burst of pod starts causes a few.
  - in: events/Pod
    any: &timeout ["timed out waiting for OVS port binding"]
    distinct: {of: subject, at_least: 3}
    for: 5m
  - {in: events/Pod, any: *timeout, at_least: 5, for: 9m}
  - {in: [openshift-ovn-kubernetes/*, kubelet, crio], any: *timeout, subject: node, distinct: {of: minute, at_least: 5}, within: 10m}
group_by: [node]
resolved_when: {quiet_for: 6m}
breaks: pod-network
caused_by:
  - {rule: net-ovs-stalled, same: node}
causes:
  - {rule: crio-name-reserved, same: node}
explanation: >-
  A new pod waits until ovn-controller has programmed its port, and on this node that takes too
  long. The pods stay in ContainerCreating, while those that already run keep their network.
next_steps:
  - "Find the node's network pod, and read its ovn-controller log for a lost database connection: `oc get pods -n openshift-ovn-kubernetes --field-selector spec.nodeName={node}`"
sources:
  - https://github.com/ovn-kubernetes/ovn-kubernetes/blob/master/go-controller/pkg/cni/ovs.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &late "Failed to create pod sandbox: rpc error: code = Unknown desc = failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:09 [10.128.0.9/23]"
      title: OVN does not wire up new pods on demo-master-0 in time
    - log: openshift-ovn-kubernetes/ovnkube-controller
      text: "I0305 10:20:07.482139    2210 cni.go:279] [shop/web-$n 3f1c] ADD finished CNI request, err failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:00:09 [10.128.0.9/23]"
  quiet:
    - {name: a burst of starts, event: Pod/shop/web-$n, reason: FailedCreatePodSandBox, text: *late, from: 2m}
    - {name: the pod was deleted, event: Pod/shop/web-0, reason: FailedCreatePodSandBox, text: "failed to configure pod interface: canceled while waiting for OVS port binding"}
