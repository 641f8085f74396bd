id: node-rebooting
severity: info
title: "{node} is rebooting for a machine config update"
brief: a planned reboot
component: Machine Config Operator
match:
  kind: Node
  when: >-
    object.?spec.?unschedulable.orValue(false) && conditions.Ready in ['False', 'Unknown']
    && object.metadata.?annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Working'
    && object.status.conditions.exists(c, c.type == 'Ready'
      && now - timestamp(c.?lastTransitionTime.orValue('2000-01-01T00:00:00Z')) < duration('15m'))
  since: object.status.conditions.filter(c, c.type == 'Ready')[0].lastTransitionTime
  evidence: spec.unschedulable
planned: true
breaks: nodes
causes:
  - {rule: "*", same: node, within: 5m}
  - {rule: etcd-endpoint-unhealthy, within: 5m}
  - {rule: etcd-members-degraded, within: 5m}
  - {rule: etcd-peer-unreachable, within: 5m}
explanation: >-
  The machine config daemon has drained {node} and restarts it, which takes some minutes. What
  complains of its absence meanwhile is expected. After 15 minutes it counts as a fault.
next_steps:
  - "Watch it come back: `oc get node {node} --watch`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
tests:
  fires:
    - condition: Node/demo-master-0 Ready=Unknown
      text: Kubelet stopped posting node status.
      from: 3m
      objects: &draining
        - kind: Node
          metadata: {name: demo-master-0, annotations: {machineconfiguration.openshift.io/state: Working}}
          spec: {unschedulable: true}
  quiet:
    - {name: it did not come back, condition: Node/demo-master-0 Ready=Unknown, from: 40m, objects: *draining}
