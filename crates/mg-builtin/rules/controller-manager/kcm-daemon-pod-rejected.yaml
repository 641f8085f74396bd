id: kcm-daemon-pod-rejected
severity: warning
role: symptom
title: "The pods of DaemonSet {name} keep failing on {node|a node}"
brief: "{name} failing on a node"
component: "{operator_component}"
match:
  # A graceful reboot fails each of a node's pods once.
  - in: events/DaemonSet
    any: ["Found failed daemon pod <failed> on node <node>, will try to kill it"]
    at_least: 5
    within: 1h
    for: 10m
group_by: [subject, node]
resolved_when: {quiet_for: 20m}
breaks: pods
explanation: >-
  A pod of a DaemonSet is restarted in place and never fails by itself, so the kubelet evicts or
  refuses each one, and the controller replaces it. The node is short of a resource, has a port in
  use, or is shutting down.
next_steps:
  - "Read the kubelet's reason: `oc get events -n {namespace} --field-selector type=Warning`"
  - "Check the node's conditions and free resources: `oc describe node {node}`"
settled_by: The kubelet journal of {node|that node}.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/daemon/daemon_controller.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: DaemonSet/shop/agent
      reason: FailedDaemonPod
      text: "Found failed daemon pod shop/agent-x2x9q on node demo-worker-0, will try to kill it"
      title: The pods of DaemonSet agent keep failing on demo-worker-0
  quiet:
    - name: a reboot
      event: DaemonSet/shop/agent
      reason: FailedDaemonPod
      text: "Found failed daemon pod shop/agent-x2x9q on node demo-worker-0, will try to kill it"
      from: 1m
