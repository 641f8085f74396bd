id: node-flapping
severity: warning
role: symptom
title: "{node} keeps leaving and regaining Ready"
brief: a flapping node
component: Node / Kubelet
match:
  in: [events/Node, kubelet]
  any: ["status is now: NodeNotReady", 're:event="NodeNotReady"']
  subject: node
  # A reboot accounts for two: the missed heartbeat, and the start without a network.
  distinct: {of: minute, at_least: 5}
  within: 30m
group_by: [node]
resolved_when: {quiet_for: 10m}
needs: [nodes, host, kubelet]
explanation: >-
  The node recovers each time, so it can look well at any one moment. But every lapse takes its pods out
  of their Services. The usual reasons are a node at the limit of its memory, CPU or disk, and a path to
  the API that drops out.
next_steps:
  - "Read the reason of each lapse: `oc adm node-logs {node} -u kubelet --grep 'became not ready|update lease'`"
  - "Check the load: `oc adm top node {node}`"
settled_by: The kubelet journal of {node} around one of the lapses.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: NodeNotReady, text: &lapse "Node demo-master-0 status is now: NodeNotReady", every: 4m}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 kubelet_node_status.go:645] "Recording event message for node" node="demo-master-0" event="NodeNotReady"', every: 4m}
  quiet:
    - {name: a few reboots, event: Node/demo-master-0, reason: NodeNotReady, text: *lapse, every: 20m}
