id: approver-node-exists
severity: warning
title: Known node {nodes} asks to join again and needs approval by hand
brief: a rejoining node awaiting approval
component: Cloud Compute / Machine CSR Approver
match:
  in: machine-approver-controller
  any: ["node <node> already exists", ",Name:<node>,UID:<rest...> already has node ref", "machine for node <node> already has node ref"]
  subject: node
  at_least: 2
  for: 5m
# It is logged once for each request, and a kubelet makes a new one every 15 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
caused_by:
  - {rule: kubelet-client-cert-expired, same: node}
causes:
  - {rule: kubelet-anonymous, same: node}
  - {rule: csr-client-pending, same: node}
explanation: >-
  A node that the cluster already knows has fallen back to its bootstrap credentials, and such a
  request is never approved automatically. Usually its certificate expired while it was switched
  off, or its disk was rebuilt.
next_steps:
  - "List the waiting requests: `oc get csr`"
  - "Changes the cluster: if you know the node to be yours, approve its request: `oc adm certificate approve NAME`"
  - "Then do the same for the serving request that follows."
sources:
  - https://github.com/openshift/cluster-machine-approver/blob/main/pkg/controller/csr_check.go
tests:
  fires:
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: node demo-master-0 already exists, cannot approve"
      title: "Known node demo-master-0 asks to join again and needs approval by hand"
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: machine for node demo-worker-0 already has node ref, cannot approve"
    - log: machine-approver-controller
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: machine for node &ObjectReference{Kind:Node,Namespace:,Name:demo-worker-0,UID:7d1e,APIVersion:,ResourceVersion:,FieldPath:,} already has node ref, cannot approve"
      title: "Known node demo-worker-0 asks to join again and needs approval by hand"
    - log: machine-approver-controller
      name: a leftover request of a Ready node
      until: 10m
      objects: [{kind: Node, metadata: {name: demo-master-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
      state: resolved
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: node demo-master-0 already exists, cannot approve"
  quiet:
    - log: machine-approver-controller
      name: once
      from: 0s
      text: "E0305 10:20:07.482139       1 csr_check.go:263] csr-x7k2p: node demo-master-0 already exists, cannot approve"
