id: etcd-leader-churn
severity: warning
title: etcd keeps changing its leader
brief: etcd leader changes
component: Etcd
match:
  # Every member logs each term, and one that restarts logs the current term again. A rollout
  # restarts three members, which leaves three terms in the logs of a healthy cluster.
  - &terms
    in: etcd
    any: ["elected leader <leader> at term <term>", "changed leader from <old> to <leader> at term <term>"]
    # The second term is a new cluster's first election.
    where: term > 2
    distinct: {of: term, at_least: 4}
    within: 1h
  # A leader can be lost in one term and replaced in a later one, so these are counted apart.
  - {<<: *terms, any: ["lost leader <old> at term <term>"]}
  - &measured {in: [events, etcd-operator], any: ["Detected leader change increase of <changes> over"], where: changes >= 4}
  - {<<: *measured, where: changes < 4, supporting: true}
resolved_when: {quiet_for: 15m}
breaks: etcd-consensus
needs: etcd-consensus
causes:
  - {rule: etcd-read-index-slow}
explanation: >-
  The members held more elections than restarts account for. No write is served during one, and
  requests in flight fail. Followers call an election when the leader goes quiet, which a slow disk,
  a starved host or a lossy network can each cause.
next_steps:
  - "See what the outgoing leader logged before each change: `oc logs -n openshift-etcd -l app=etcd -c etcd --prefix --tail 5000 | grep -B5 ' leader '`"
settled_by: Disk latency and peer round-trip metrics of the control-plane nodes.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/raft/node.go
  - https://github.com/openshift/cluster-etcd-operator/blob/master/pkg/operator/metriccontroller/fsync_controller.go
tests:
  fires:
    - log: etcd
      text: '{"level":"info","ts":"2025-03-05T10:20:07.482Z","logger":"raft","msg":"raft.node: 8e9e05c52164694d elected leader 91bc3c398fb3c146 at term 1$n"}'
    - {log: etcd, text: "raft2025/03/05 10:20:07 INFO: raft.node: 8e9e05c52164694d changed leader from 91bc3c398fb3c146 to fd422379fda50e48 at term 1$n"}
    - {log: etcd, text: "raft2025/03/05 10:20:07 INFO: raft.node: 8e9e05c52164694d lost leader 91bc3c398fb3c146 at term 1$n"}
    - &event
      event: Deployment/openshift-etcd-operator/etcd-operator
      reason: EtcdLeaderChangeMetrics
      text: Detected leader change increase of 6.25 over 5 minutes on "None"; disk metrics are etcd-demo-master-0=0.41
  quiet:
    - {name: one term told many times, log: etcd, text: "raft2025/03/05 10:20:07 INFO: raft.node: 8e9e05c52164694$n elected leader 91bc3c398fb3c146 at term 7"}
    - {<<: *event, name: a rollout, text: Detected leader change increase of 2.5 over 5 minutes on "None"; disk metrics are etcd-demo-master-0=0.004}
