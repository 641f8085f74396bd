id: kernel-soft-lockup
severity: critical
title: A CPU of {node} was stuck for up to {worst}
brief: a CPU lockup
component: RHCOS
match:
  in: kernel
  any: ["BUG: soft lockup - CPU#<cpu> stuck for <stuck>!"]
  measure: stuck
group_by: [node]
resolved_when: {quiet_for: 30m}
breaks: host
causes:
  - {rule: etcd-leader-churn, within: 2m}
explanation: >-
  The kernel could not schedule anything on that CPU for many seconds. On a virtual machine the host was
  usually overcommitted, or was taking a snapshot or migrating it. On hardware, suspect a driver.
next_steps:
  - Check CPU ready time, snapshots and migrations of {node} in the hypervisor.
  - "See where it was stuck: `ssh core@{node} journalctl -k | grep -A 25 'soft lockup'`"
sources:
  - https://github.com/easzlab/kubeasz/issues/300
tests:
  fires:
    - {log: kernel, text: "watchdog: BUG: soft lockup - CPU#3 stuck for 26s! [etcd:3121]", title: A CPU of demo-master-0 was stuck for up to 26s}
  quiet:
    - {log: kernel, text: "NMI watchdog: Enabled. Permanently consumes one hw-PMU counter."}
