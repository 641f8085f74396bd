id: mco-node-multiple-pools
severity: warning
title: More than one custom pool selects {nodes|a node}
brief: a node in several pools
component: Machine Config Operator
match:
  in: machine-config-controller
  any: ["node <node> belongs to <pools> custom roles, cannot proceed with this Node"]
  subject: node
  # A node has two roles for a moment while it is relabelled.
  at_least: 3
  for: 5m
breaks: pool-rollout
explanation: >-
  A node can be in the worker pool and at most one custom pool. With more, the controller cannot
  choose, so the node gets no update from any of them.
next_steps:
  - "See its roles: `oc get node {node} --show-labels`"
  - "Changes the cluster: remove all but one of the custom role labels."
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/helpers/helpers.go
tests:
  fires:
    - log: machine-config-controller
      text: &both "E0305 10:20:07.482139       1 node_controller.go:488] error finding pool for node: node demo-master-0 belongs to 2 custom roles, cannot proceed with this Node"
      title: More than one custom pool selects demo-master-0
  quiet:
    - {name: being relabelled, log: machine-config-controller, text: *both, from: 1m}
