id: etcd-members-degraded
severity: warning
role: symptom
title: "The etcd operator reports {member|a member} as not healthy"
brief: a missing etcd member
component: Etcd
match:
  # Expected during bootstrap, and while a control-plane node reboots.
  - &short
    in: conditions/ClusterOperator/etcd
    any:
      - "members are available, <member> is unhealthy"
      - "members are available, <member> has not started"
      - which is not fault tolerant
    for: 20m
  - {<<: *short, in: etcd-operator, unless: ["status_controller.go", "changed from "], subject: {kind: ClusterOperator, name: etcd}}
resolved_when: {quiet_for: 5m}
needs: [etcd-members, etcd]
causes:
  - {rule: mco-drain-failed, in: [openshift-etcd]}
explanation: >-
  With a member missing, one more failure would cost etcd its majority. Until it is back, the
  operator holds its own rollouts, and the guard pods keep control-plane nodes from being drained.
next_steps:
  - "Find that member's pod and node: `oc get pods -n openshift-etcd -l app=etcd -o wide`"
  - Reboot no other control-plane node meanwhile.
settled_by: The etcd log of that member, and the state of its node.
sources:
  - https://github.com/openshift/cluster-etcd-operator/blob/master/pkg/etcdcli/health.go
known_issues:
  - id: OCPBUGS-36301
    url: https://github.com/openshift/cluster-etcd-operator/pull/1286
    summary: Members are checked in turn, so one slow member makes healthy ones look unhealthy.
    fixed_in: [4.16.z, 4.17.0]
    not_fixed_before: 2024-07-03
    mentions: ["context deadline exceeded", "30s timeout waiting for member"]
tests:
  fires:
    - &degraded
      condition: ClusterOperator/etcd Degraded=True
      reason: EtcdMembers_UnhealthyMembers
      text: "EtcdMembersDegraded: 2 of 3 members are available, demo-master-0 is unhealthy"
      title: The etcd operator reports demo-master-0 as not healthy
    - {<<: *degraded, text: "EtcdMembersDegraded: 2 of 3 members are available, demo-master-0 has not started"}
    - &log
      log: openshift-etcd-operator/etcd-operator
      text: "E0305 10:20:07.482139       1 base_controller.go:268] RevisionController reconciliation failed: etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant: [{Member:ID:1 Healthy:true}]"
  quiet:
    - {<<: *log, name: a reboot, from: 8m}
    - {<<: *degraded, name: degraded for another reason, text: "EtcdMembersDegraded: No unhealthy members found"}
