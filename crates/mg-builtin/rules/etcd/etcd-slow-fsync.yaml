id: etcd-slow-fsync
severity: warning
title: "The etcd disk of {node|a node} is slow (syncs over a second: {count}, median {median}, p99 {p99}, worst {worst})"
brief: a slow etcd disk
component: Etcd
match:
  # The blocks do not overlap, so that each sync is counted once.
  - &slow
    in: etcd
    any: ["slow fdatasync", "sync duration of <took>, expected less than"]
    capture: ['"took":"<took>"']
    measure: took
    where: took <= 5s
    at_least: 3
    within: 1h
  - {<<: *slow, where: took > 5s, at_least: 1}
group_by: [node]
resolved_when: {quiet_for: 15m}
breaks: etcd-consensus
needs: host
causes:
  - {rule: etcd-apply-slow, same: node}
  - {rule: etcd-heartbeat-late, same: node}
explanation: >-
  etcd waits for the disk before it confirms any write, and needs that to take under 10 ms. On this
  member it took over a hundred times as long. Elections, timeouts and lost leases across the
  cluster follow from such pauses.
next_steps:
  - "Graph etcd_disk_wal_fsync_duration_seconds for {node}, and check whether its disk is throttled or shared."
  - "Changes the cluster: give /var/lib/etcd a faster or a dedicated disk."
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/wal.go
  - https://etcd.io/docs/v3.5/op-guide/hardware/#disks
tests:
  fires:
    - &sync
      log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"2.5s","expected-duration":"1s"}'
    - {log: etcd, text: "2025-03-05 10:20:07.482139 W | wal: sync duration of 1.8s, expected less than 1s", from: 4m, every: 2m}
    - {name: one very long, log: etcd, text: "2025-03-05 10:20:07.482139 W | wal: sync duration of 7.2s, expected less than 1s", from: 0s}
  quiet:
    - {<<: *sync, name: once, from: 0s}
