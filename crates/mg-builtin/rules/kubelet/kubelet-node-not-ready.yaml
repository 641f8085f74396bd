id: kubelet-node-not-ready
severity: critical
role: wrapper
title: "NotReady on {nodes}: {why|this input does not say why}"
brief: NotReady nodes
component: Node / Kubelet
match:
  # A node needs a minute or two after a boot, and more when it first joins.
  - &unfit
    kind: Node
    condition: Ready=False
    when: >-
      !object.?spec.?unschedulable.orValue(false)
      && [timestamp(object.metadata.?creationTimestamp.orValue('2000-01-01T00:00:00Z'))].all(joined,
        now - joined > duration('10m') || has(item.lastTransitionTime) && timestamp(item.lastTransitionTime) - joined > duration('45s'))
    set:
      error: item.?message.orValue('')
      why: item.?message.orValue('').split(' message:').reverse()[0].split('. ')[0]
    for: 3m
  # A cordoned node is being rebooted on purpose.
  - {<<: *unfit, when: "object.?spec.?unschedulable.orValue(false)", for: 15m}
  # A row of `oc get nodes` does not tell an unfit node from a silent one. Its only time is its age.
  - {kind: Node, when: "conditions.Ready == 'NotTrue'", for: 10m}
  # Every boot logs this once.
  - in: kubelet
    any: ["Node became not ready"]
    capture: ['"message":"<why>"', "Message:<why>}"]
    subject: node
    for: 8m
    severity: warning
  # Logged once. Node conditions are searched only so that `seen` can hand the case over to them.
  - &tainted
    in: [kube-controller-manager, conditions/Node]
    any: ["Node <node> is NotReady as of", "Node is NotReady. Adding it to the Taint queue"]
    subject: node
    severity: warning
    only_if: cluster.nodes == 0
  # Every node that joins is logged so. Where the Nodes are known, they tell whether it matters.
  - {<<: *tainted, severity: info, only_if: cluster.nodes > 0}
resolved_when:
  never_by_quiet: true
  healthy: true
  seen:
    - "Node <node> is healthy again"
    - "Node is healthy again"
    - "Removing Node <node> from Controller"
    - 'event="NodeReady"'
    - "Recording NodeReady event"
    - "Ready=False KubeletNotReady"
breaks: [nodes, room, pool-rollout, network-rollout]
needs: [nodes, host, disk]
causes:
  - {rule: kcm-taint-eviction, within: 6m}
  - {rule: operator-master-not-ready}
  - {rule: etcd-members-degraded, same: node}
  - {rule: ingress-unavailable}
  - {rule: "*", same: node}
  - {rule: kcm-zone-disruption}
explanation: >-
  A node that is not Ready gets no new pods, and after five minutes loses most of those that it has.
  Operators that complain of it are only its echoes. The message of its Ready condition leads to the cause.
next_steps:
  - "Read the Ready condition: `oc describe node {node}`"
  - "Read the journals of the kubelet and the runtime: `oc adm node-logs {node} -u kubelet -u crio --tail 200`"
settled_by: The Ready condition and the kubelet journal of {nodes}.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
tests:
  fires:
    - condition: Node/demo-master-0 Ready=False
      reason: KubeletNotReady
      text: &csi "CSINode is not yet initialized"
      title: "NotReady on demo-master-0: CSINode is not yet initialized"
      severity: critical
    - name: a new node that had been Ready
      condition: Node/demo-worker-0 Ready=False
      reason: KubeletNotReady
      text: *csi
      from: 5m
      objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-8m}}]
      severity: critical
    - name: cordoned for too long
      condition: Node/demo-master-0 Ready=False
      reason: KubeletNotReady
      text: *csi
      objects: &cordoned [{kind: Node, metadata: {name: demo-master-0}, spec: {unschedulable: true}}]
    - name: a pasted table
      objects:
        - {kind: Node, metadata: {name: demo-worker-0}, status: &row {conditions: [{type: Ready, status: NotTrue, reason: NotReady}]}}
        - {kind: Node, metadata: {name: demo-worker-1}, status: *row}
      title: "NotReady on demo-worker-0 and demo-worker-1: this input does not say why"
    - log: kubelet
      text: &became 'I0305 10:20:07.482139    2210 setters.go:600] "Node became not ready" node="demo-master-0" condition={"type":"Ready","status":"False","reason":"KubeletNotReady","message":"CSINode is not yet initialized"}'
      every: 4m
    - log: kube-controller-manager
      text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:844] Node demo-worker-0 is NotReady as of 2025-03-05 10:20:07 +0000 UTC. Adding it to the Taint queue."
      until: 90m
    - log: kube-controller-manager
      text: &taint 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:780] "Node is NotReady. Adding it to the Taint queue" node="demo-worker-0" timeStamp="2025-03-05 10:20:07 +0000 UTC"'
      until: 90m
    - name: it came back
      log: kube-controller-manager
      text: *taint
      until: 90m
      and:
        - log: kube-controller-manager
          text: 'I0305 10:25:07.482139       1 node_lifecycle_controller.go:801] "Node is healthy again, removed all taints" node="demo-worker-0"'
          from: 60m
          until: 60m
      state: resolved
  quiet:
    - name: just booted
      condition: Node/demo-master-0 Ready=False
      reason: KubeletNotReady
      text: *csi
      from: 1m
      and: [{log: kubelet, text: *became, from: 1m, until: 1m}]
    - {name: in an update, condition: Node/demo-master-0 Ready=False, reason: KubeletNotReady, text: *csi, from: 6m, objects: *cordoned}
    - name: just joined
      condition: Node/demo-worker-0 Ready=False
      reason: KubeletNotReady
      text: *csi
      from: 5m
      objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-5m}}]
    - name: it joined long ago
      log: kube-controller-manager
      text: *taint
      until: 90m
      objects: [{kind: Node, metadata: {name: demo-worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
