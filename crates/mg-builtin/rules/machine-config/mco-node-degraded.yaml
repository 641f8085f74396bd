id: mco-node-degraded
severity: warning
role: wrapper
title: "{nodes|A node} cannot apply the machine config: {error}"
brief: a degraded machine config daemon
component: Machine Config Operator
match:
  - kind: Node
    when: object.metadata.?annotations[?'machineconfiguration.openshift.io/state'].orValue('') == 'Degraded'
    evidence: metadata.annotations.machineconfiguration\.openshift\.io/state
    set: {error: "object.metadata.annotations[?'machineconfiguration.openshift.io/reason'].orValue('')"}
  - in: conditions/MachineConfigPool
    any: ['Node <node> is reporting: "<error>", Node ', 'Node <node> is reporting: "<error>', "nodes are reporting degraded status on sync"]
    subject: node
  # The daemon tries again about once a minute, and often succeeds.
  - {in: machine-config-daemon, any: ["Marking Degraded due to: <error>"], subject: node, at_least: 3, for: 5m}
resolved_when: {seen: ["In desired config ", "In desired state ", "Completing pending config ", "Completing update to target "]}
breaks: [pool-rollout, node-config]
needs: node-config
explanation: >-
  The daemon on the node stopped partway to the configuration that its pool wants. The node keeps
  running, but it counts as unavailable, so the pool's rollout and any cluster update wait for it.
next_steps:
  - "Find the node's daemon and read its log: `oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={node}`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/writer.go
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/node/status.go
known_issues:
  - id: OCPBUGS-16871
    url: https://github.com/openshift/machine-config-operator/pull/3963
    summary: The daemon gives up if the copy of the current config is missing from the disk.
    fixed_in: [4.15.0]
    not_fixed_before: 2023-10-25
    mentions: ["could not get on-disk config"]
  - id: OCPBUGS-38632
    url: https://github.com/openshift/machine-config-operator/pull/4552
    summary: A change of the CA bundle restarts a unit that RHEL nodes do not have.
    fixed_in: [4.17.z, 4.18.0]
    not_fixed_before: 2024-09-10
    error: ["restarting coreos-update-ca-trust.service service failed"]
tests:
  fires:
    - log: machine-config-daemon
      text: &marking "E0305 10:20:07.482139    2210 writer.go:226] Marking Degraded due to: the widget unit cannot be enabled"
      title: "demo-master-0 cannot apply the machine config: the widget unit cannot be enabled"
    - condition: MachineConfigPool/worker NodeDegraded=True
      reason: 1 nodes are reporting degraded status on sync
      text: 'Node demo-worker-0 is reporting: "the widget unit cannot be enabled"'
      title: "demo-worker-0 cannot apply the machine config: the widget unit cannot be enabled"
    - objects:
        - kind: Node
          metadata:
            name: demo-worker-0
            annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: the widget unit cannot be enabled}
      title: "demo-worker-0 cannot apply the machine config: the widget unit cannot be enabled"
    - name: it got through
      log: machine-config-daemon
      text: *marking
      until: 3m
      and: [{log: machine-config-daemon, text: "I0305 10:27:07.482139    2210 daemon.go:1593] In desired config rendered-master-3f1c", from: 2m, until: 2m}]
      state: resolved
  quiet:
    - {name: one failed try, log: machine-config-daemon, text: *marking, from: 1m, until: 1m}
