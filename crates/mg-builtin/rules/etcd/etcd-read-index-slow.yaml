id: etcd-read-index-slow
severity: warning
title: etcd on {nodes|a node} could not confirm reads with its leader in time
brief: slow etcd reads
component: Etcd
match:
  # An election causes a burst within one minute.
  - in: etcd
    any: ["waiting for ReadIndex response took too long, retrying"]
    at_least: 10
    within: 10m
    distinct: {of: minute, at_least: 3}
  - {in: etcd, any: ["timed out waiting for read index response"], within: 10m, distinct: {of: minute, at_least: 3}}
resolved_when: {quiet_for: 5m}
breaks: etcd-consensus
needs: etcd-consensus
explanation: >-
  Before it answers a read, a member asks the leader how current it must be, and those answers came
  late. If no member reports a slow disk, the network between them is the likelier reason.
next_steps:
  - Graph etcd_network_peer_round_trip_time_seconds, and look for packet loss between the control-plane nodes.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/v3_server.go
tests:
  fires:
    - &retry
      log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/v3_server.go:897","msg":"waiting for ReadIndex response took too long, retrying","sent-request-id":8128022,"retry-timeout":"500ms"}'
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/v3_server.go:909","msg":"timed out waiting for read index response (local node might have slow network)","timeout":"7s"}'}
  quiet:
    - {<<: *retry, name: around one election, from: 15s, every: 1s}
