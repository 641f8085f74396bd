id: mco-unreconcilable
severity: warning
title: "A machine config changes what cannot be changed: {error}"
brief: an impossible machine config
component: Machine Config Operator
match:
  in: [conditions/Node, conditions/MachineConfigPool, machine-config-daemon]
  any: ["can't reconcile config <old> with <new>: <error>", "Marking Unreconcilable due to: <error>"]
  capture: ["Node <node> is reporting: "]
  subject: node
breaks: [pool-rollout, node-config]
explanation: >-
  Disks, filesystems, users and some other sections can be set only when a node is first installed.
  The new config alters one, so the daemon on {nodes|a node} refuses all of it and the pool stops.
next_steps:
  - "Find the latest change: `oc get machineconfigs --sort-by .metadata.creationTimestamp`"
  - "Changes the cluster: revert or delete that MachineConfig."
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
known_issues:
  - id: OCPBUGS-8403
    url: https://github.com/openshift/machine-config-operator/pull/3606
    summary: Removing the last SSH key or password hash counts as deleting the user.
    fixed_in: [4.14.0]
    not_fixed_before: 2023-06-28
    error: ["user core may not be deleted"]
tests:
  fires:
    - log: machine-config-daemon
      text: "E0305 10:20:07.482139    2210 writer.go:197] Marking Unreconcilable due to: can't reconcile config rendered-worker-3f1c with rendered-worker-9a2e: ignition disks section contains changes: unreconcilable"
      title: "A machine config changes what cannot be changed: ignition disks section contains changes: unreconcilable"
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "can''t reconcile config rendered-worker-3f1c with rendered-worker-9a2e: ignition links section contains changes: unreconcilable"'}
  quiet:
    - {log: machine-config-daemon, text: "I0305 10:20:07.482139    2210 update.go:562] Checking Reconcilable for config rendered-worker-3f1c to rendered-worker-9a2e"}
