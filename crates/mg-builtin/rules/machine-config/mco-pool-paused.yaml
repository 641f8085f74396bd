id: mco-pool-paused
severity: info
title: Machine config pool {name} is paused
brief: "pool {name} paused"
component: Machine Config Operator
match:
  # Pausing is deliberate, until an update has waited for days.
  - kind: MachineConfigPool
    condition: Updated=False
    when: object.?spec.?paused.orValue(false) && object.status.?machineCount.orValue(0) > 0 && has(item.lastTransitionTime)
    for: 72h
    severity: warning
  - {kind: MachineConfigPool, when: "object.?spec.?paused.orValue(false) && object.?status.?machineCount.orValue(0) > 0", evidence: spec.paused}
  - {kind: MachineConfigPool, condition: Updating=False, when: "item.?message.orValue('').startsWith('Pool is paused; will not update to ')"}
  - in: machine-config-controller
    any: ["Pool <pool> is paused and will not update"]
    subject: {kind: MachineConfigPool, name: "{pool}"}
group_by: [name]
breaks: pool-rollout
explanation: >-
  The nodes of a paused pool get no new configuration or operating system. That is useful for a
  while, but they fall behind the control plane, and before 4.13 they also miss rotated certificates.
next_steps:
  - "Changes the cluster: if the pause is no longer wanted, end it, which reboots the nodes in turn: `oc patch machineconfigpool {name} --type merge -p '{\"spec\":{\"paused\":false}}'`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
tests:
  fires:
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          spec: {paused: true}
          status: {machineCount: 3, conditions: [{type: Updated, status: "False", lastTransitionTime: $now-9d}]}
      title: Machine config pool worker is paused
      severity: warning
    - {objects: [{kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: true}, status: {machineCount: 3}}], severity: info}
    - {condition: MachineConfigPool/worker Updating=False, text: Pool is paused; will not update to rendered-worker-9a2e, severity: info}
    - {log: machine-config-controller, text: "I0305 10:20:07.482139       1 node_controller.go:830] Pool worker is paused and will not update.", severity: info}
  quiet:
    - {name: an empty pool, objects: [{kind: MachineConfigPool, metadata: {name: worker}, spec: {paused: true}, status: {machineCount: 0}}]}
