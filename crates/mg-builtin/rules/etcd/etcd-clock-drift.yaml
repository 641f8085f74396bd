id: etcd-clock-drift
severity: warning
title: "etcd on {nodes|a node} finds a peer's clock off by {worst|over a second}"
brief: clocks that differ
component: Etcd
match:
  in: etcd
  any: ["prober found high clock drift", "the clock difference against peer <peer> is too high"]
  capture: ['"clock-drift":"<drift>"', "is too high [<drift> >"]
  measure: drift
  # A peer that was held up causes a stray one.
  for: 5m
resolved_when: {quiet_for: 3m}
causes:
  - {rule: generic-x509-expired}
  - {rule: apiserver-authn-failed}
explanation: >-
  The control-plane nodes disagree about the time. New certificates and tokens can then be refused
  as not yet valid, and the times in different nodes' logs cannot be compared.
next_steps:
  - "Check the time sources of each control-plane node: `oc debug node/{node} -- chroot /host chronyc tracking`"
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/probing_status.go
tests:
  fires:
    - &drift
      log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"91bc3c398fb3c146","clock-drift":"42s","rtt":"1.2ms"}'
      title: etcd on demo-master-0 finds a peer's clock off by 42s
    - {log: etcd, text: "2025-03-05 10:20:07.482139 W | rafthttp: the clock difference against peer 91bc3c398fb3c146 is too high [3.5s > 1s]"}
  quiet:
    - {<<: *drift, name: a stray one, from: 0s}
