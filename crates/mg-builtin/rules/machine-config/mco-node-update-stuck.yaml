id: mco-node-update-stuck
severity: warning
role: symptom
title: The machine config update of {nodes|a node} does not advance
brief: a node's update stuck
component: Machine Config Operator
match:
  # The daemon says Working within seconds of being given a new config.
  - kind: Node
    when: >-
      object.metadata.?annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Done'
      && object.metadata.annotations[?'machineconfiguration.openshift.io/desiredConfig'].orValue('') != ''
      && object.metadata.annotations[?'machineconfiguration.openshift.io/currentConfig'].orValue('')
        != object.metadata.annotations['machineconfiguration.openshift.io/desiredConfig']
    evidence: metadata.annotations.machineconfiguration\.openshift\.io/desiredConfig
  # Only the cordon dates the work. A drain may take an hour, and a reboot follows it.
  - kind: Node
    each: spec.taints
    when: >-
      item.?key.orValue('') == 'node.kubernetes.io/unschedulable' && has(item.timeAdded)
      && object.metadata.?annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working'
      && now - timestamp(item.timeAdded) > duration('90m')
    since: item.timeAdded
    evidence: key
breaks: pool-rollout
needs: [nodes, node-config]
caused_by:
  - {rule: "mco-*", same: node}
explanation: >-
  The node has been given a new config and reports no error, yet it has not taken it up or has been
  at it for far too long. Its daemon is not running, or the node did not return from its reboot.
next_steps:
  - "Check the node's daemon and read its log: `oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={node}`"
settled_by: The machine-config-daemon log of {node|a node}, and its console.
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/docs/MachineConfigDaemon.md
known_issues:
  - id: MCO-1702
    url: https://issues.redhat.com/browse/MCO-1702
    summary: RHEL workers lack a unit that the reboot needs.
    fixed_in: [4.16.42, 4.17.33, 4.18.17]
    affects_from: [4.16.38, 4.17.22, 4.18.6]
tests:
  fires:
    - objects:
        - kind: Node
          metadata:
            name: demo-master-0
            annotations: &behind
              machineconfiguration.openshift.io/state: Done
              machineconfiguration.openshift.io/currentConfig: rendered-master-3f1c
              machineconfiguration.openshift.io/desiredConfig: rendered-master-9a2e
      title: The machine config update of demo-master-0 does not advance
    - objects:
        - kind: Node
          metadata: &working {name: demo-master-0, annotations: {<<: *behind, machineconfiguration.openshift.io/state: Working}}
          spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: $now-3h}]}
  quiet:
    - name: being updated
      objects: [{kind: Node, metadata: *working, spec: {taints: [{key: node.kubernetes.io/unschedulable, timeAdded: $now-12m}]}}]
