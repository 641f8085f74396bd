id: etcd-member-data-invalid
severity: critical
title: "An etcd member cannot use its data: {error}"
brief: invalid etcd data
component: Etcd
match:
  - in: [etcd, containers]
    any:
      - "walpb: crc mismatch"
      - "wal: crc mismatch"
      - Was the raft log corrupted, truncated, or lost?
      - found different hash values from remote peer
      - "member <member> has already been bootstrapped"
      - cluster ID mismatch
  # Once is the end of the bootstrap member, or of one that was replaced.
  - {in: etcd, any: ["the member has been permanently removed from the cluster"], distinct: {of: minute, at_least: 2}, for: 2m}
  - kind: EtcdAlarmList
    each: alarms
    when: string(item.?alarm.orValue(0)) in ['2', 'CORRUPT']
    set: {error: "'the CORRUPT alarm is raised'"}
    subject: {kind: ClusterOperator, name: etcd}
breaks: etcd-members
caused_by:
  - {rule: kernel-filesystem-error, same: node, within: 1h, outlasts: true}
explanation: >-
  The member's files are damaged, or belong to a membership that the others no longer share.
  Restarting it does not help. While the other members have a majority, no data is lost.
next_steps:
  - "On the cluster, check that the other members are healthy: `oc exec -n openshift-etcd ETCD_POD -c etcdctl -- etcdctl endpoint health`"
  - "Changes the cluster: if they are, follow the procedure for replacing an unhealthy etcd member. Otherwise restore a backup."
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/wal/wal.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/corrupt.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/raft/log.go
tests:
  fires:
    - log: etcd
      text: '{"level":"fatal","ts":"2025-03-05T10:20:07.482Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"walpb: crc mismatch"}'
      title: "An etcd member cannot use its data: walpb: crc mismatch"
    - {log: etcd, text: "2025-03-05 10:20:07.482139 C | etcdserver: read wal error (wal: crc mismatch) and cannot be repaired"}
    - {log: etcd, text: "panic: tocommit(4120) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/corrupt.go:95","msg":"found different hash values from remote peer","remote-peer-id":"91bc3c398fb3c146"}'}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/http.go:500","msg":"request cluster ID mismatch","local-member-cluster-id":"cdf818194e3a8c32"}'}
    - {log: etcd, text: "2025-03-05 10:20:07.482139 C | etcdmain: member 8e9e05c52164694d has already been bootstrapped"}
    - &removed {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/server.go:1150","msg":"server error","error":"the member has been permanently removed from the cluster"}'}
    - {waiting: openshift-etcd/etcd-demo-master-0/etcd, reason: Error, text: "walpb: crc mismatch"}
    - files: {etcd_info/alarm_list.json: '{"alarms":[{"memberID":10276657743932975437,"alarm":2}]}'}
  quiet:
    - {<<: *removed, name: a member that was replaced, from: 0s}
