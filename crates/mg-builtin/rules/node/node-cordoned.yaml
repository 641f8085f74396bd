id: node-cordoned
severity: warning
title: "{nodes} cordoned outside an update"
brief: cordoned nodes
component: Node / Kubelet
match:
  # The machine-config daemon and the autoscaler cordon nodes as part of their work.
  kind: Node
  when: >-
    object.?spec.?unschedulable.orValue(false) && conditions.Ready == 'True'
    && object.metadata.?annotations[?'machineconfiguration.openshift.io/state'].orValue('Done') == 'Done'
    && object.metadata.?annotations[?'machineconfiguration.openshift.io/currentConfig'].orValue('')
      == object.metadata.?annotations[?'machineconfiguration.openshift.io/desiredConfig'].orValue('')
    && !object.spec.?taints.orValue([]).exists(taint, taint.key == 'ToBeDeletedByClusterAutoscaler')
    && !(cluster.updating && has(object.synthesized))
  since: >-
    object.spec.?taints.orValue([]).filter(taint, taint.key == 'node.kubernetes.io/unschedulable').map(taint, taint.timeAdded)[?0].orValue('')
  evidence: spec.unschedulable
  for: 30m
caused_by:
  - {rule: machine-drain-blocked, same: node}
explanation: >-
  No new pod can be placed on a cordoned node, and it counts against the nodes that its pool may have
  unavailable, which can stop the next update. No configuration change explains this cordon, so a
  person or a tool set it.
next_steps:
  - "See who set it: `oc get node {node} -o yaml --show-managed-fields`"
  - "Changes the cluster: if its maintenance is over, `oc adm uncordon {node}`"
sources:
  - https://kubernetes.io/docs/concepts/architecture/nodes/#manual-node-administration
tests:
  fires:
    - objects:
        - &cordoned
          kind: Node
          metadata: {name: demo-worker-0}
          spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: $now-3h}]}
          status: {conditions: [{type: Ready, status: "True"}]}
      title: demo-worker-0 cordoned outside an update
  quiet:
    - objects:
        - {<<: *cordoned, metadata: {name: demo-worker-0, annotations: {machineconfiguration.openshift.io/state: Working}}}
