id: kcm-node-never-posted
severity: warning
title: No kubelet has ever reported for {nodes|a node}
brief: nodes that never reported
component: Node / Kubelet
match:
  in: conditions/Node
  any: ["Ready=Unknown NodeStatusNeverUpdated", "Kubelet never posted node status."]
  for: 2m
needs: kubelet
caused_by:
  - {rule: kubelet-node-name-mismatch}
explanation: >-
  The Node object exists, but no kubelet has written its status. Usually it was created by hand or
  restored from a backup, or the host now registers under another name.
next_steps:
  - "Compare the Node names with the hosts' real names: `oc get nodes -o wide`"
  - "Changes the cluster: if no such host exists, remove the object with `oc delete node {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
tests:
  fires:
    - condition: Node/demo-master-0 Ready=Unknown
      reason: NodeStatusNeverUpdated
      text: Kubelet never posted node status.
      title: No kubelet has ever reported for demo-master-0
  quiet:
    - {name: it once did, condition: Node/demo-worker-0 Ready=Unknown, reason: NodeStatusUnknown, text: Kubelet stopped posting node status.}
