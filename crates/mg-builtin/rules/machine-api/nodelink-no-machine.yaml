id: nodelink-no-machine
severity: info
title: No Machine belongs to node {nodes}
brief: nodes without Machines
component: Cloud Compute / Machine API Providers
match:
  in: nodelink-controller
  any: ['Machine for node "<node>" not found']
  subject: node
  for: 10m
breaks: joining
caused_by:
  - {rule: kubelet-cloud-uninitialized, same: node}
causes:
  - {rule: approver-no-machine, same: node}
explanation: >-
  No Machine has this node's provider ID or internal address. For a node that was added by hand that
  is normal and permanent. It matters only if a Machine waits for this node, whose certificates are
  then not approved automatically.
next_steps:
  - "If a Machine is stuck in Provisioned, compare its provider ID and addresses with those of the node: `oc get machines -n openshift-machine-api -o wide`, `oc get node {node} -o yaml`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/nodelink/nodelink_controller.go
tests:
  fires:
    - log: nodelink-controller
      text: 'W0305 10:20:07.482139       1 nodelink_controller.go:201] Machine for node "demo-master-0" not found'
  quiet:
    - name: while the node joins
      log: nodelink-controller
      from: 2m
      text: 'W0305 10:20:07.482139       1 nodelink_controller.go:201] Machine for node "demo-master-0" not found'
