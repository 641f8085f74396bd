id: kcm-pod-cidr-exhausted
severity: warning
title: "The cluster network has no pod CIDR left for {nodes|a new node}"
brief: an exhausted cluster network
component: kube-controller-manager
match:
  - {in: events/Node, any: ["status is now: CIDRNotAvailable"]}
  - in: [kube-controller-manager, "*cloud-controller-manager"]
    any: ["there are no remaining CIDRs left to allocate"]
    capture: ["error syncing '<node>'"]
    subject: node
resolved_when: {quiet_for: 20m}
breaks: pod-network
explanation: >-
  The controller manager gives each node a block of the cluster network, and every block is taken. A
  node without one can run only host-network pods. OpenShift's own network plugins allocate for
  themselves, so this shows with a plugin that relies on the controller manager.
next_steps:
  - "Count the blocks that the network and its host prefix allow: `oc get network.config cluster -o yaml`"
  - "Look for Node objects of hosts that are gone, which still hold a block: `oc get nodes -o custom-columns=Name:.metadata.name,CIDR:.spec.podCIDR`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodeipam/ipam/range_allocator.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: Node/demo-worker-0
      reason: CIDRNotAvailable
      text: "Node demo-worker-0 status is now: CIDRNotAvailable"
      title: The cluster network has no pod CIDR left for demo-worker-0
    - name: "5.0"
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 range_allocator.go:252] "Unhandled Error" err="error syncing ''demo-worker-0'': failed to allocate cidr from cluster cidr at idx:0: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range, requeuing" logger="UnhandledError"'
      title: The cluster network has no pod CIDR left for demo-worker-0
  quiet:
    - name: a failed write
      event: Node/demo-worker-0
      reason: CIDRAssignmentFailed
      text: "Node demo-worker-0 status is now: CIDRAssignmentFailed"
