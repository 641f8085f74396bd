id: etcd-request-timeout
severity: warning
title: "Requests to etcd failed: {error}"
brief: etcd timeouts
component: Etcd
match:
  # Whoever logs it only passes on etcd's answer.
  - &failed
    in: [logs, events]
    any: ["etcdserver: request timed out", "etcdserver: too many requests"]
    # Operators go on quoting an error after it has passed.
    unless: ["status_controller.go", "OperatorStatusChanged", "changed from "]
    capture: ['re:(?<error>etcdserver: [a-z ,]+)']
    subject: {kind: ClusterOperator, name: etcd}
    distinct: {of: minute, at_least: 3}
    within: 1h
  # A rollout changes the leader up to three times, and each change can touch two minutes.
  - {<<: *failed, any: ["etcdserver: leader changed"], distinct: {of: minute, at_least: 7}}
resolved_when: {quiet_for: 3m}
breaks: etcd
needs: etcd
causes:
  - {rule: etcd-unresponsive}
explanation: >-
  etcd could not commit requests in time, and said so to its clients. The programs that log the
  error are not at fault. A slow disk, an election or a lost majority is the usual reason.
next_steps:
  - "Read the members' warnings for those minutes: `oc logs -n openshift-etcd -l app=etcd -c etcd --prefix --tail 2000 | grep warn`"
settled_by: The etcd logs and disk latency metrics of those minutes.
sources:
  - https://github.com/etcd-io/etcd/blob/release-3.5/api/v3rpc/rpctypes/error.go
tests:
  fires:
    - &timeout
      log: kube-apiserver
      text: 'E0305 10:20:07.482139       1 status.go:71] apiserver received an error that is not an metav1.Status: rpctypes.EtcdError{code:0xe, desc:"etcdserver: request timed out"}'
    - {log: kube-controller-manager, text: "E0305 10:20:07.482139       1 controller.go:187] failed to update lease, error: etcdserver: leader changed"}
    - {event: Deployment/openshift-demo/widget, reason: ConfigMapUpdateFailed, text: "Failed to update ConfigMap/state: etcdserver: too many requests"}
  quiet:
    - {<<: *timeout, name: a burst in a rollout, from: 25s, every: 1s}
