id: etcd-unresponsive
severity: warning
title: "etcd did not answer {count} calls from the API server in {duration}"
brief: etcd not answering
component: Etcd
match:
  # Only the API server's client counts: the etcd operator's also calls members that are restarting.
  - &unanswered
    in: kube-apiserver
    any: ["retrying of unary invoker failed"]
    with: ["code = DeadlineExceeded", "keepalive ping failed"]
    subject: {kind: ClusterOperator, name: etcd}
    at_least: 10
    within: 1m
    for: 10s
  - {<<: *unanswered, at_least: 8, within: 10m, for: 5m}
# While it lasts, calls fail every few seconds.
resolved_when: {quiet_for: 40s}
breaks: etcd
needs: etcd
caused_by:
  - {rule: host-stalled, same: node}
explanation: >-
  The API server's calls to etcd ran out of time with no reply at all, so etcd was frozen, down or
  out of reach. A frozen member logs nothing itself. The API timeouts and lost leases of these
  moments are effects, and the programs that logged them are not at fault.
next_steps:
  - Check disk latency, CPU steal and pauses of the virtual machine on the etcd hosts at that time.
  - "On the cluster, check the members now: `oc exec -n openshift-etcd ETCD_POD -c etcdctl -- etcdctl endpoint health`"
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/client/v3/retry_interceptor.go
tests:
  fires:
    - &call
      log: kube-apiserver
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","logger":"etcd-client","caller":"v3/retry_interceptor.go:65","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc001b13680/192.0.2.3:2379","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = context deadline exceeded"}'
    - log: kube-apiserver
      text: '{"level":"warn","ts":"2025-03-05T10:20:07.482Z","logger":"etcd-client","caller":"v3/retry_interceptor.go:65","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc001b13680/192.0.2.3:2379","attempt":0,"error":"rpc error: code = Unavailable desc = keepalive ping failed to receive ACK within timeout"}'
      from: 2m
      until: 80s
      every: 2s
      title: etcd did not answer 21 calls from the API server in 40s
      state: resolved
  quiet:
    - {<<: *call, name: a stray one, every: 10m}
    - {<<: *call, name: the operator probes a member, log: openshift-etcd-operator/etcd-operator}
