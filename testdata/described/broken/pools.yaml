apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2026-12-25T17:11:59Z"
    generation: 2
    name: worker
    resourceVersion: "384"
    uid: 6b040cc4-104e-4be0-83ae-978748135af3
  spec:
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      reason: ""
      status: "False"
      type: Updated
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      message: 'Node oak-worker-0 is reporting: "unexpected on-disk state validating
        against rendered-worker-0a1b: content mismatch for file \"/etc/chrony.conf\""'
      reason: 1 nodes are reporting degraded status on sync
      status: "True"
      type: NodeDegraded
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      reason: ""
      status: "True"
      type: Degraded
    degradedMachineCount: 1
    machineCount: 2
    readyMachineCount: 1
    updatedMachineCount: 2
kind: List
metadata:
  resourceVersion: ""
