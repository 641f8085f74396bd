id: kcm-node-status-unknown
severity: critical
title: No heartbeat from {nodes|a node}
brief: nodes marked NotReady
component: Node / Kubelet
match:
  - kind: Node
    condition: Ready=Unknown
    when: item.?reason.orValue('') != 'NodeStatusNeverUpdated' && !object.?spec.?unschedulable.orValue(false)
  # A cordoned node is being rebooted on purpose.
  - kind: Node
    condition: Ready=Unknown
    when: item.?reason.orValue('') != 'NodeStatusNeverUpdated' && object.?spec.?unschedulable.orValue(false)
    for: 15m
  - in: kube-controller-manager
    any:
      - "node <node> hasn't been updated for "
      - "Node hasn't been updated"
      - "Node <node> is unresponsive as of"
      - "Node is unresponsive. Adding it to the Taint queue"
    subject: node
    severity: warning
  - {in: events/Node, any: ["status is now: NodeNotReady"], supporting: true}
resolved_when:
  never_by_quiet: true
  healthy: true
  seen:
    - "Node <node> is healthy again"
    - "Node is healthy again"
    - "ReadyCondition for Node <node> transitioned from <old> to &NodeCondition{Type:Ready,Status:True"
    - 'Removing Node <node> from Controller'
    - "Controller observed a Node deletion: <node>"
    - 'Controller observed a Node deletion"'
breaks: [nodes, room, pool-rollout, network-rollout]
needs: kubelet
caused_by:
  - {rule: kernel-soft-lockup, same: node, within: 5m, outlasts: true}
causes:
  - {rule: kcm-taint-eviction, within: 6m}
  - {rule: "*", same: node}
  - {rule: kcm-zone-disruption}
explanation: >-
  The kubelet sent no heartbeat for the grace period (50 s, or 40 s in older releases), so the node
  is off, hung, cut off from the API, or no longer authenticated. Its pods can still read Running,
  and its logs cannot be fetched. Operators that complain of it are only its echoes.
next_steps:
  - Check the power state and the console of {nodes}.
  - "If the host is up, read its kubelet's journal: `ssh core@{node} journalctl -b -u kubelet`"
  - "Look for certificate requests that wait for approval: `oc get csr`"
settled_by: The console and the kubelet journal of {nodes|a node}, which a gather cannot fetch from a silent node.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
known_issues:
  - id: MCO-1031
    url: https://issues.redhat.com/browse/MCO-1031
    summary: Nodes become NotReady if their VPC has a custom domain name.
    fixed_in: [4.14.16, 4.15.9]
    affects_from: [4.14.0, 4.15.0]
    platform: [AWS]
    during: update
  - id: MCO-1257
    url: https://issues.redhat.com/browse/MCO-1257
    summary: On older clusters systemd breaks a dependency loop by never starting CRI-O and the kubelet.
    fixed_in: [4.13.48]
    affects_from: [4.13.46]
    platform: [Azure]
  - id: CORENET-6483
    url: https://issues.redhat.com/browse/CORENET-6483
    summary: NetworkManager can delete a node's OVS ports in an update, which cuts the node off.
    fixed_in: [4.19.19]
    affects_from: [4.19.13]
    during: update
tests:
  fires:
    - condition: Node/demo-worker-0 Ready=Unknown
      reason: NodeStatusUnknown
      text: Kubelet stopped posting node status.
      title: No heartbeat from demo-worker-0
    - name: 4.12 and 4.13
      log: kube-controller-manager
      text: &old "I0305 10:20:07.482139       1 node_lifecycle_controller.go:1092] node demo-worker-0 hasn't been updated for 40.01s. Last Ready is: &NodeCondition{Type:Ready,Status:True,}"
      until: 80m
      title: No heartbeat from demo-worker-0
    - name: from 4.14
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:952] "Node hasn''t been updated" node="demo-worker-0" duration="40.01s" nodeConditionType="Ready"'
      title: No heartbeat from demo-worker-0
    - name: 4.12 and 4.13
      log: kube-controller-manager
      text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:868] Node demo-worker-0 is unresponsive as of 2025-03-05 10:20:07. Adding it to the Taint queue."
    - name: it came back
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:791] "Node is unresponsive. Adding it to the Taint queue" node="demo-worker-0"'
      until: 5m
      and:
        - log: kube-controller-manager
          text: 'I0305 10:25:07.482139       1 node_lifecycle_controller.go:801] "Node is healthy again, removed all taints" node="demo-worker-0"'
          from: 4m
          until: 4m
      state: resolved
    - name: the node was deleted, from 4.14
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:791] "Node is unresponsive. Adding it to the Taint queue" node="demo-worker-0"'
      until: 5m
      state: resolved
      and: [{log: kube-controller-manager, from: 4m, until: 4m, text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:695] "Controller observed a Node deletion" node="demo-worker-0"'}]
  quiet:
    - name: a planned reboot
      condition: Node/demo-worker-0 Ready=Unknown
      text: Kubelet stopped posting node status.
      from: 4m
      objects: [{kind: Node, metadata: {name: demo-worker-0}, spec: {unschedulable: true}}]
