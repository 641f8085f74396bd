id: etcd-peer-unreachable
severity: warning
title: "etcd on {nodes|a node} cannot reach {address|another member}: {error}"
brief: an unreachable etcd member
component: Etcd
match:
  in: etcd
  any:
    - prober detected unhealthy status
    - "health check for peer <peer> could not connect: <error>"
    - failed to reach the peer URL
    - peer became inactive
    - since sending buffer is full
  capture: ["dial tcp <address>:2380", "https://<address>:2380"]
  # A control-plane node takes some minutes to reboot.
  for: 9m
resolved_when: {quiet_for: 2m}
breaks: [etcd-members, etcd-consensus]
needs: etcd-members
caused_by:
  - {rule: generic-x509-expired, in: &etcd [openshift-etcd]}
explanation: >-
  The members that log this are alive; the one that they name is down or cut off. If a single member
  complains of both others, it is the one that is cut off.
next_steps:
  - "Find that member's pod and node: `oc get pods -n openshift-etcd -l app=etcd -o wide`"
  - If it runs, check port 2380 between the control-plane nodes.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/probing_status.go
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/api/rafthttp/peer_status.go
known_issues:
  - id: CNTRLPLANE-3074
    url: https://redhat.atlassian.net/browse/CNTRLPLANE-3074
    summary: After an update from an old 3.5, etcd 3.6 calls members that left long ago.
    fixed_in: [4.21.9]
    affects_from: [4.21.0]
tests:
  fires:
    - &probe
      log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","round-tripper-name":"ROUND_TRIPPER_SNAPSHOT","remote-peer-id":"91bc3c398fb3c146","rtt":"0s","error":"dial tcp 192.0.2.4:2380: i/o timeout"}'
      title: "etcd on demo-master-0 cannot reach 192.0.2.4: dial tcp 192.0.2.4:2380: i/o timeout"
    - {log: etcd, text: "2025-03-05 10:20:07.482139 W | rafthttp: health check for peer 91bc3c398fb3c146 could not connect: dial tcp 192.0.2.4:2380: i/o timeout"}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/cluster_util.go:288","msg":"failed to reach the peer URL","address":"https://192.0.2.4:2380/version","remote-member-id":"91bc3c398fb3c146","error":"EOF"}'}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/peer_status.go:66","msg":"peer became inactive (message send to peer failed)","peer-id":"91bc3c398fb3c146","error":"failed to dial 91bc3c398fb3c146 on stream Message (EOF)"}'}
    - {log: etcd, text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"rafthttp/peer.go:267","msg":"dropped internal Raft message since sending buffer is full (overloaded network)","message-type":"MsgHeartbeat","remote-peer-id":"91bc3c398fb3c146"}'}
  quiet:
    - {<<: *probe, name: its node reboots, from: 5m}
