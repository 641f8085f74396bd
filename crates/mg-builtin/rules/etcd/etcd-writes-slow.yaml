id: etcd-writes-slow
severity: warning
role: symptom
title: "The API server waited for {count} slow etcd writes (median {median}, worst {worst})"
brief: slow etcd writes
component: Etcd
match:
  # A member that is starved or far away logs nothing itself. A defragmentation is over in a minute.
  in: kube-apiserver
  any: ['---"Txn call completed" <took>', '---"Transaction committed" <took>']
  where: took > 1s
  measure: took
  subject: {kind: ClusterOperator, name: etcd}
  at_least: 30
  distinct: {of: minute, at_least: 3}
  within: 4m
resolved_when: {quiet_for: 2m}
breaks: api
needs: etcd
caused_by:
  - {rule: host-stalled}
causes:
  - {rule: apiserver-request-timeout}
explanation: >-
  A write normally takes a few milliseconds, and these took over a second for minutes on end. The
  time went to etcd's disk, its share of the CPU, or the network between the members.
next_steps:
  - Check disk latency and CPU steal on the control-plane nodes at that time.
  - "On the cluster, time the members now: `oc exec -n openshift-etcd ETCD_POD -c etcdctl -- etcdctl endpoint health`"
settled_by: Disk latency, CPU and peer round-trip metrics of the control-plane nodes.
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/storage/etcd3/store.go
tests:
  fires:
    - &slow
      log: kube-apiserver
      text: |
        I0305 10:20:07.482139       1 trace.go:236] Trace[1921550477]: "Update" resource:leases (05-Mar-2025 10:20:06.451) (total time: 1031ms):
        Trace[1921550477]:  ---"Txn call completed" 1027ms (10:20:07.480)]
      every: 5s
      from: 10m
    - <<: *slow
      text: |
        I0305 10:20:07.482139       1 trace.go:205] Trace[1921550477]: "GuaranteedUpdate etcd3" type:*coordination.Lease (05-Mar-2025 10:20:06.451) (total time: 1031ms):
        Trace[1921550477]: ---"Transaction committed" 1027ms (10:20:00.480)
  quiet:
    - {<<: *slow, name: a defragmentation, from: 40s, every: 1s}
