id: etcd-quorum-fragile
severity: warning
role: symptom
title: "etcd is one member from losing quorum: {up} of {members} are up"
brief: a fragile etcd quorum
component: Etcd
match: {analyzer: etcd-quorum, where: "spare == 0", for: 2m}
needs: etcd-members
caused_by:
  - {rule: kcm-node-status-unknown, same: node}
  - {rule: kubelet-node-not-ready, same: node}
causes:
  - {rule: etcd-members-degraded}
explanation: >-
  The member on {nodes|a node} is unhealthy, or its node is not Ready. The cluster works, but if one
  more control-plane node fails or reboots, the API stops.
next_steps:
  - Reboot or drain no other control-plane node until {node} is back.
  - "Check the members: `oc get pods -n openshift-etcd -l app=etcd -o wide`"
sources:
  - https://etcd.io/docs/v3.5/faq/#what-is-failure-tolerance
tests:
  fires:
    - objects:
        - &first
          kind: Node
          metadata: {name: demo-master-0, labels: &master {node-role.kubernetes.io/master: ""}}
          status: &ready {conditions: [{type: Ready, status: "True"}]}
        - &second {kind: Node, metadata: {name: demo-master-1, labels: *master}, status: *ready}
        - kind: Node
          metadata: {name: demo-master-2, labels: *master}
          status: &silent {conditions: [{type: Ready, status: Unknown, lastTransitionTime: $now-1h}]}
      title: "etcd is one member from losing quorum: 2 of 3 are up"
    - name: a member keeps crashing on a Ready node
      objects: [*first, *second, {kind: Node, metadata: {name: demo-master-2, labels: *master}, status: *ready}]
      waiting: openshift-etcd/etcd-demo-master-2/etcd
      reason: CrashLoopBackOff
      node: demo-master-2
  quiet:
    - name: a worker is down
      objects:
        - *first
        - *second
        - {kind: Node, metadata: {name: demo-master-2, labels: *master}, status: *ready}
        - {kind: Node, metadata: {name: demo-worker-0}, status: *silent}
