id: mco-render-failed
severity: warning
title: "The machine config of pool {pool} cannot be rendered: {error}"
brief: an invalid machine config
component: Machine Config Operator
match:
  in: conditions/MachineConfigPool
  any: ["Failed to render configuration for pool <pool>: <error>"]
  # Conflicts and version mismatches pass by themselves in an update.
  for: 10m
causes:
  - {rule: mco-pool-not-ready}
explanation: >-
  The controller merges all of a pool's MachineConfigs into one, and one of them is invalid. The
  nodes keep their present config and get no new one.
next_steps:
  - "Find the latest change: `oc get machineconfigs --sort-by .metadata.creationTimestamp`"
  - "Changes the cluster: correct or delete that MachineConfig."
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/render/render_controller.go
tests:
  fires:
    - condition: MachineConfigPool/worker RenderDegraded=True
      text: &invalid "Failed to render configuration for pool worker: parsing Ignition config failed: unknown version"
      title: "The machine config of pool worker cannot be rendered: parsing Ignition config failed: unknown version"
  quiet:
    - {name: during an update, condition: MachineConfigPool/worker RenderDegraded=True, text: *invalid, from: 2m}
