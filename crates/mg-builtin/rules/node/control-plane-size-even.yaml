id: control-plane-size-even
severity: warning
role: symptom
title: The control plane has {size} nodes
brief: a control plane of {size} nodes
component: Etcd
match:
  # The two-node topologies have other names.
  - &two
    kind: Infrastructure
    when: cluster.controlPlaneNodes == 2 && object.?status.?controlPlaneTopology.orValue('HighlyAvailable') == 'HighlyAvailable'
    since: object.metadata.creationTimestamp
    evidence: status.controlPlaneTopology
    set: {size: cluster.controlPlaneNodes}
    for: 30m
  # There are four while one is being replaced, and by choice on bare metal.
  - {<<: *two, when: cluster.controlPlaneNodes == 4, severity: info}
caused_by:
  - {rule: ccm-node-deleted}
  - {rule: machine-instance-missing}
  - {rule: machine-failed-phase}
  - {rule: csr-client-pending}
explanation: >-
  etcd needs a majority of its members. Two nodes survive no failure at all, and four survive only
  one, as three do. A node is missing, or a replacement was left half done.
next_steps:
  - "Compare the nodes with their Machines: `oc get nodes,machines -n openshift-machine-api -o wide`"
settled_by: The Machine or the console of the control-plane host that is missing.
sources:
  - https://etcd.io/docs/v3.5/faq/
tests:
  fires:
    - objects:
        - {kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: HighlyAvailable}}
        - &first {kind: Node, metadata: {name: demo-master-0, labels: &master {node-role.kubernetes.io/master: ""}}}
        - &second {kind: Node, metadata: {name: demo-master-1, labels: *master}}
      title: The control plane has 2 nodes
    - objects:
        - {kind: Infrastructure, metadata: {name: cluster}}
        - *first
        - *second
        - {kind: Node, metadata: {name: demo-master-2, labels: *master}}
        - {kind: Node, metadata: {name: demo-master-3, labels: *master}}
      severity: info
  quiet:
    - objects: [{kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: DualReplica}}, *first, *second]
