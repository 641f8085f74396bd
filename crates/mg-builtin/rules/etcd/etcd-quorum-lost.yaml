id: etcd-quorum-lost
severity: critical
role: wrapper
title: "etcd {lost|has lost} its quorum: {up} of {members} members {were|are} up"
brief: etcd without quorum
component: Etcd
match:
  - {analyzer: etcd-quorum, where: "spare < 0"}
  - {analyzer: etcd-quorum-history}
signals:
  no-leader: {in: logs, any: ["etcdserver: no leader"]}
breaks: etcd
needs: etcd-members
caused_by:
  - {rule: kcm-node-status-unknown, same: node}
  - {rule: kubelet-node-not-ready, same: node}
  - {rule: etcd-no-quorum}
  - {rule: etcd-no-space}
explanation: >-
  Without a majority of its members etcd stores nothing, and the API stops. The majority was lost
  on {nodes|some nodes}, through an unhealthy member or a node that was not Ready. If the API went
  on answering, those members ran although their nodes did not report.
next_steps:
  - "On {nodes}, see whether the member runs and why it ended: `crictl ps -a --name '^etcd$'`"
  - "Changes the cluster: only if no majority can be brought back, restore the control plane from an etcd backup."
sources:
  - https://etcd.io/docs/v3.5/op-guide/failures/#majority-failure
known_issues:
  - id: OCPBUGS-45482
    url: https://github.com/openshift/installer/pull/9261
    summary: The installer destroys the bootstrap host while its etcd member still has a vote, so one restart costs the quorum.
    fixed_in: [4.18.z, 4.19.0]
    not_fixed_before: 2024-12-02
    during: install
tests:
  fires:
    - objects:
        - &first
          kind: Node
          metadata: {name: demo-master-2, labels: &master {node-role.kubernetes.io/master: ""}}
          status: &ready {conditions: [{type: Ready, status: "True"}]}
        - &second
          kind: Node
          metadata: {name: demo-master-0, labels: *master}
          status: &silent {conditions: [{type: Ready, status: Unknown, lastTransitionTime: $now-1h}]}
        - {kind: Node, metadata: {name: demo-master-1, labels: *master}, status: *silent}
      title: "etcd has lost its quorum: 1 of 3 members are up"
  quiet:
    - {name: one is down, objects: [*first, *second, {kind: Node, metadata: {name: demo-master-1, labels: *master}, status: *ready}]}
