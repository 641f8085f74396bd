id: mco-pool-not-ready
severity: warning
role: symptom
title: "The machine config rollout to {pool|the nodes} is {state|not finishing}"
brief: a stuck machine config rollout
component: Machine Config Operator
match:
  - {kind: MachineConfigPool, condition: Degraded=True, set: {pool: &pool "'pool ' + object.metadata.name", state: "'degraded'"}, for: 5m}
  # Nodes update one at a time, so the pool gets an hour, and half an hour for each that is done.
  - kind: MachineConfigPool
    condition: Updating=True
    when: >-
      has(item.lastTransitionTime) && !object.?spec.?paused.orValue(false) && object.status.?machineCount.orValue(0) > 0
      && now - timestamp(item.lastTransitionTime) > duration(string(90 + 30 * object.status.?updatedMachineCount.orValue(0)) + 'm')
    set: {pool: *pool, state: "'stuck'"}
  - in: conditions/ClusterOperator/machine-config
    any:
      - "during syncRequiredMachineConfigPools"
      - "ool <required> is not ready, retrying"
      - "has not progressed to latest configuration"
      - "controller version mismatch for "
      - "during waitForControllerConfigToBeCompleted"
      - "during waitForDaemonsetRollout"
    with: ["^Degraded=True ", "^Available=False "]
    for: 10m
needs: pool-rollout
explanation: >-
  Not every node has reached the config that its pool wants, and the operator has stopped expecting
  it soon. One node that is down, degraded or undrainable holds up its whole pool, and with it any
  cluster update.
next_steps:
  - "On the cluster, see whether the count of updated nodes still rises: `oc get machineconfigpools`"
  - "Find the nodes that are behind: `oc describe nodes | grep -e ^Name: -e Config: -e /state:`"
settled_by: The Nodes' machine config annotations, and the log of the daemon on a node that is behind.
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/operator/sync.go
  - https://github.com/okd-project/okd/issues/2014
known_issues:
  - id: MCO-1585
    url: https://issues.redhat.com/browse/MCO-1585
    summary: Certain KubeletConfigs and ContainerRuntimeConfigs keep a pool from updating.
    fixed_in: [4.14.51, 4.15.49, 4.16.38, 4.17.23, 4.18.6]
    affects_from: [4.14.47, 4.15.45, 4.16.31, 4.17.12, 4.18.1]
    during: update
  - id: OCPNODE-3119
    url: https://issues.redhat.com/browse/OCPNODE-3119
    summary: A ContainerRuntimeConfig's finalizer that names a deleted MachineConfig blocks the update.
    fixed_in: [4.17.25]
    affects_from: [4.17.11]
    during: update
tests:
  fires:
    - condition: ClusterOperator/machine-config Degraded=True
      reason: RequiredPoolsFailed
      text: &waiting "Unable to apply 4.12.3: error during syncRequiredMachineConfigPools: [timed out waiting for the condition, error pool worker is not ready, retrying. Status: (pool degraded: true total: 3, ready 2, updated: 2, unavailable: 1)]"
    - {condition: ClusterOperator/machine-config Degraded=True, text: "Unable to apply 4.15.2: error MachineConfigPool master is not ready, retrying."}
    - {condition: ClusterOperator/machine-config Degraded=True, text: "pool master has not progressed to latest configuration: controller version mismatch for rendered-master-3f1c expected 9a2e has 7b4d"}
    - {condition: ClusterOperator/machine-config Degraded=True, text: "Unable to apply 4.6.1: timed out waiting for the condition during waitForControllerConfigToBeCompleted: controllerconfig is not completed"}
    - {condition: ClusterOperator/machine-config Available=False, text: "Failed to resync 4.12.3 because: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready.]"}
    - {condition: MachineConfigPool/worker Degraded=True, text: "", title: The machine config rollout to pool worker is degraded}
    - objects:
        - kind: MachineConfigPool
          metadata: {name: worker}
          status: {machineCount: 90, updatedMachineCount: 1, conditions: &updating [{type: Updating, status: "True", lastTransitionTime: $now-5h}]}
      title: The machine config rollout to pool worker is stuck
  quiet:
    - name: a large pool that advances
      objects: [{kind: MachineConfigPool, metadata: {name: worker}, status: {machineCount: 90, updatedMachineCount: 25, conditions: *updating}}]
    - name: an empty pool
      objects: [{kind: MachineConfigPool, metadata: {name: worker}, status: {machineCount: 0, conditions: *updating}}]
    - {name: a slow reboot, condition: ClusterOperator/machine-config Degraded=True, text: *waiting, from: 3m}
