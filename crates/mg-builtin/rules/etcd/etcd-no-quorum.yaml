id: etcd-no-quorum
severity: warning
title: etcd had no leader, as seen from {nodes|a node}
brief: etcd without a leader
component: Etcd
match:
  # For some seconds this is part of any start or election.
  - &alone
    in: etcd
    any:
      - stepped down to follower since quorum is not active
      - "etcdserver: no leader"
      - serving /health false; no leader
      - failed to publish local member to cluster through raft
      - "etcdserver: publish error: "
      - "is starting a new election at term "
    # A member without a leader says so every few seconds, which single elections do not.
    at_least: 6
    within: 5m
    for: 1m
  # One such member is cut off. With two, the cluster is down.
  - {<<: *alone, distinct: {of: node, at_least: 2}, at_least: 20, severity: critical}
  - {<<: *alone, in: kube-apiserver, any: ["etcdserver: no leader"]}
  - {in: etcd, any: ["prober detected unhealthy status"], supporting: true}
resolved_when: {quiet_for: 40s}
breaks: [etcd, etcd-consensus]
needs: etcd-members
causes:
  - {rule: etcd-apply-slow}
explanation: >-
  A member that cannot reach a majority serves no consistent read and no write. If only one says so,
  it is cut off from the others. If two of three do, the API is down.
next_steps:
  - "On each control-plane node, see whether its member runs: `crictl ps -a --name '^etcd$'`"
  - Check port 2380 between those nodes. Bring a second member back before you think of restoring a backup.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/raft/raft.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/server.go
known_issues:
  - id: OCPBUGS-42809
    url: https://github.com/openshift/cluster-etcd-operator/pull/1372
    summary: During an install the operator rolls out revisions without checking that a quorum remains.
    fixed_in: [4.18.z, 4.19.0]
    not_fixed_before: 2024-12-04
    during: install
tests:
  fires:
    - &election
      log: etcd
      text: '{"level":"info","ts":"2025-03-05T10:20:07.482Z","logger":"raft","msg":"8e9e05c52164694d is starting a new election at term 12"}'
      severity: warning
    - {<<: *election, name: two members, and: [{<<: *election, node: demo-master-1}], severity: critical}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","logger":"raft","msg":"8e9e05c52164694d stepped down to follower since quorum is not active"}'}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdhttp/metrics.go:173","msg":"serving /health false; no leader"}'}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/server.go:2075","msg":"failed to publish local member to cluster through raft","error":"etcdserver: request timed out"}'}
    - {log: etcd, text: "2025-03-05 10:20:07.482139 W | etcdserver: publish error: etcdserver: request timed out"}
    - {log: kube-apiserver, text: "W0305 10:20:07.482139       1 watcher.go:220] watch chan error: etcdserver: no leader"}
  quiet:
    - {<<: *election, name: a start, from: 20s, every: 2s}
