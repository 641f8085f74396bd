id: etcd-heartbeat-late
severity: warning
title: The etcd leader on {node|a node} sent its heartbeats late
brief: late etcd heartbeats
component: Etcd
match:
  in: etcd
  any: ["failed to send out heartbeat on time", "server is likely overloaded"]
  # Each late beat is logged once for every follower, and one pause of the disk makes several late.
  at_least: 10
  within: 10m
  distinct: {of: minute, at_least: 2}
group_by: [node]
resolved_when: {quiet_for: 5m}
breaks: etcd-consensus
needs: host
explanation: >-
  The leader was held up, by its disk or for want of CPU, beyond the interval at which followers
  expect to hear from it. If a pause reaches the election timeout, they elect another.
next_steps:
  - Check disk latency, CPU use and CPU steal on {node}.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/raft.go
tests:
  fires:
    - &late
      log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/raft.go:416","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk","to":"8e9e05c52164694d","heartbeat-interval":"100ms","expected-duration":"200ms","exceeded-duration":"412ms"}'
      title: The etcd leader on demo-master-0 sent its heartbeats late
    - log: etcd
      text: |
        2025-03-05 10:20:07.482139 W | etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 412ms, to 8e9e05c52164694d)
        2025-03-05 10:20:07.482139 W | etcdserver: server is likely overloaded
  quiet:
    - {<<: *late, name: now and then, every: 30m}
