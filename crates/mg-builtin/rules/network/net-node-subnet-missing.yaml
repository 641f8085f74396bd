id: net-node-subnet-missing
severity: critical
title: "A node gets no pod subnet: {error}"
brief: no pod subnet
component: Networking / ovn-kubernetes
match:
  - {in: &places [openshift-ovn-kubernetes/*, openshift-sdn/*], any: ["no subnets available"], set: {error: the cluster network is used up}}
  # Every new node waits a moment for its subnet.
  - in: *places
    any:
      - "Could not find an allocated subnet for node: <node>"
      - "failed to get subnet for this host: <node>"
      - 'could not find "k8s.ovn.org/node-subnets" annotation'
    subject: node
    at_least: 5
    for: 8m
    severity: warning
breaks: pod-network
causes:
  - {rule: kubelet-cni-not-ready}
explanation: >-
  Each node takes its pods' addresses from a slice of the cluster network, and stays NotReady until
  it has one. Either no slice is left, or the controller that hands them out is not working.
next_steps:
  - "Compare the number of nodes with the slices that the CIDR and hostPrefix allow: `oc get network.config cluster -o jsonpath='{.spec.clusterNetwork}'`"
  - "If slices are left, check the network's control plane: `oc describe clusteroperator network`"
sources:
  - https://github.com/ovn-kubernetes/ovn-kubernetes/blob/master/go-controller/pkg/clustermanager/node/subnet_allocator.go
  - https://github.com/openshift/sdn/blob/release-4.14/pkg/network/node/subnets.go
tests:
  fires:
    - log: openshift-ovn-kubernetes/ovnkube-cluster-manager
      text: "E0305 10:20:07.482139       1 obj_retry.go:533] Failed to create *v1.Node demo-master-0, error: error allocating networks: no subnets available"
      title: "A node gets no pod subnet: the cluster network is used up"
    - {log: openshift-sdn/sdn, text: &waiting "W0305 10:20:07.482139    2210 subnets.go:156] Could not find an allocated subnet for node: demo-worker-0, Waiting..."}
    - {log: openshift-sdn/sdn, text: "F0305 10:20:07.482139    2210 cmd.go:111] Failed to start sdn: failed to get subnet for this host: demo-worker-0, error: timed out waiting for the condition"}
    - {log: openshift-ovn-kubernetes/ovnkube-node, text: 'I0305 10:20:07.482139    2210 node.go:420] Waiting for node demo-worker-0 to start, no annotation found on node for subnet: could not find "k8s.ovn.org/node-subnets" annotation'}
  quiet:
    - {name: a new node, log: openshift-sdn/sdn, text: *waiting, from: 1m}
