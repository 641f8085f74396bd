id: operator-master-not-ready
severity: critical
role: symptom
title: "Control-plane node {node} is not Ready: {error}"
brief: "{node} not Ready"
component: Node / Kubelet
match:
  in: conditions/ClusterOperator
  any: ["The master nodes not ready: "]
  capture:
    - 'node "<node>" not ready since <time> because <reason> (<error>)'
    - 'node "<node>" not ready'
  subject: node
  # An update reboots each control-plane node.
  for: 10m
breaks: nodes
needs: nodes
caused_by:
  - {rule: kubelet-node-not-ready, same: node}
explanation: >-
  The operators of etcd, the API server, the controller manager and the scheduler all report this
  one node, and repeat the reason that it gave. They recover by themselves when it does.
next_steps:
  - "Read the node's conditions: `oc describe node {node}`"
  - "Read its kubelet's journal: `ssh core@{node} journalctl -b -u kubelet`"
settled_by: The Node {node} and its kubelet journal.
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/node/node_controller.go
tests:
  fires:
    - condition: ClusterOperator/etcd Degraded=True
      reason: NodeController_MasterNodesReady
      text: &down 'NodeControllerDegraded: The master nodes not ready: node "demo-master-0" not ready since 2025-03-05 09:01:33 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      and: [{condition: ClusterOperator/kube-apiserver Degraded=True, text: *down}]
      title: "Control-plane node demo-master-0 is not Ready: Kubelet stopped posting node status"
  quiet:
    - {name: a reboot, condition: ClusterOperator/etcd Degraded=True, text: *down, from: 4m}
    - {condition: ClusterOperator/etcd Degraded=False, text: "NodeControllerDegraded: All master nodes are ready"}
