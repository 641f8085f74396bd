id: etcd-apply-slow
severity: warning
title: "etcd on {node|a node} was slow to serve {count} requests (median {median}, p99 {p99}, worst {worst})"
brief: slow etcd requests
component: Etcd
match:
  # Every cluster has some of these. The blocks do not overlap, so that each is counted once.
  # This one has no window, so that the figures always include the slowest requests. A
  # defragmentation holds requests up for less than a minute.
  - &slow
    in: etcd
    any: ["apply request took too long", "took too long (<took>) to execute"]
    capture: ['"took":"<took>"']
    measure: took
    where: took > 1s
    at_least: 10
    for: 1m
  - {<<: *slow, where: took <= 1s, at_least: 300, within: 5m, for: 0s}
group_by: [node]
resolved_when: {quiet_for: 3m}
breaks: etcd-consensus
needs: host
caused_by:
  - {rule: host-stalled, same: node, within: 10m}
causes:
  - {rule: machine-controller-stalled, same: node}
  - {rule: machine-cloud-endpoint-unreachable, same: node}
explanation: >-
  This member took far longer than usual over many requests, and the API servers wait for it. If
  small requests are slow, its disk or CPU is short. If only large ranges are, some client lists
  too much.
next_steps:
  - "See which requests are slow: `oc logs -n {namespace} {pod} -c etcd | grep 'took too long' | tail -20`"
  - Check disk latency and CPU use on {node} at that time.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/server/etcdserver/util.go
  - https://etcd.io/docs/v3.5/faq/#what-does-the-etcd-warning-apply-entries-took-too-long-mean
tests:
  fires:
    - log: etcd
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"2.$ns","expected-duration":"200ms","prefix":"read-only range ","request":"key:\"/kubernetes.io/health\" "}'
    - &brief
      log: etcd
      text: '2025-03-05 10:20:07.482139 W | etcdserver: read-only range request "key:\"/kubernetes.io/health\" " with result "range_response_count:0 size:6" took too long (230.5ms) to execute'
      from: 6m
      every: 1s
  quiet:
    - {<<: *brief, name: the usual trickle, from: 90m, every: 10s}
