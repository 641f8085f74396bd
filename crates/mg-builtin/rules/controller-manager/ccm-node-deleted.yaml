id: ccm-node-deleted
severity: warning
title: "Node {nodes} was deleted because the cloud knows no instance for it"
brief: deleted nodes
component: Cloud Compute / Cloud Controller Manager
match:
  # Once is a scale-down or a reclaimed spot instance.
  - &deleted
    in: [kube-controller-manager, "*cloud-controller-manager", events/Node]
    any: ["because it does not exist in the cloud provider", "deleting node since it is no longer present in cloud provider: <node>"]
    capture: ["Deleting node <node> because"]
    subject: node
    severity: info
  # The same node keeps registering and vanishing.
  - {<<: *deleted, at_least: 3, for: 3m, severity: warning}
caused_by:
  - {rule: machine-instance-missing, same: node}
causes:
  - {rule: kubelet-node-not-found, same: node, outlasts: true}
explanation: >-
  A Node that is not Ready is removed when the cloud reports no instance for it. That is normal
  after a scale-down. If the host still runs, its name or provider id does not match the instance.
next_steps:
  - "See whether its Machine was meant to go: `oc get machines -n openshift-machine-api -o wide`"
  - Look in the cloud's audit log for who removed the instance, and compare its name with {node}.
sources:
  - https://github.com/kubernetes/cloud-provider/blob/master/controllers/nodelifecycle/node_lifecycle_controller.go
tests:
  fires:
    - log: cloud-controller-manager
      text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:164] deleting node since it is no longer present in cloud provider: demo-master-0"
      title: Node demo-master-0 was deleted because the cloud knows no instance for it
      severity: warning
    - {event: Node/demo-worker-0, reason: DeletingNode, text: Deleting node demo-worker-0 because it does not exist in the cloud provider, from: 0s, severity: info}
  quiet:
    - {name: an ordinary removal, event: Node/demo-worker-0, reason: RemovingNode, text: "Node demo-worker-0 event: Removing Node demo-worker-0 from Controller"}
