id: machine-drain-blocked
severity: warning
title: "The node of a deleted Machine cannot be drained: {error}"
brief: a blocked Machine drain
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    condition: Drained=False
    when: has(object.metadata.deletionTimestamp)
    since: &deleted object.metadata.deletionTimestamp
    for: 30m
  - kind: Machine
    condition: Drainable=False
    when: >-
      has(object.metadata.deletionTimestamp)
      && !(object.metadata.?labels[?'machine.openshift.io/cluster-api-machine-role'].orValue('') == 'master')
    since: *deleted
    for: 30m
  # etcd's hook holds a control-plane Machine until its replacement has become a member.
  - kind: Machine
    condition: Drainable=False
    when: has(object.metadata.deletionTimestamp)
    since: *deleted
    for: 90m
  - &retried
    in: [machine-controller, events/Machine]
    any:
      - "failed to drain node for machine: <error>"
      - 'drain failed for machine "<machine>"'
      - 'error when evicting pod "<victim>"'
      - 'error when evicting pods/"<victim>" -n '
    capture: ['drain failed for machine "<drained>": <error>', "(will retry after <delay>): <error>"]
    subject: machine
    for: 30m
  # Until then it is only worth a line.
  - {<<: *retried, for: 8m, severity: info}
needs: eviction
causes:
  - {rule: machine-stuck-deleting}
explanation: >-
  A Machine is removed only after its pods have left, and that has not happened. Usually a
  PodDisruptionBudget allows no disruption, a pod cannot stop, or the owner of a lifecycle hook has
  not released it. The instance keeps running meanwhile.
next_steps:
  - "Look for a budget that allows 0 disruptions: `oc get pdb -A`"
  - "See which pod or hook holds it: `oc describe machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/drain_controller.go
tests:
  fires:
    - log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to drain node for machine: Cannot evict pod as it would violate the pod's disruption budget."
    - log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] drain failed for machine "demo-worker-a-7k2pq": global timeout reached: 20s'
    - log: machine-controller
      text: 'I0305 10:20:07.482139       1 controller.go:271] error when evicting pod "widget-0" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    - log: machine-controller
      text: 'I0305 10:20:07.482139       1 controller.go:271] error when evicting pods/"widget-0" -n "openshift-demo" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m}
          status: {phase: Deleting, conditions: [{type: Drained, status: "False", message: "could not drain machine: global timeout reached: 20s"}]}
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m}
          status: {phase: Deleting, conditions: [{type: Drainable, status: "False", message: "Drain operation currently blocked by: [{Name:backup Owner:demo-operator}]"}]}
    - name: a control-plane Machine is being replaced
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m, labels: {machine.openshift.io/cluster-api-machine-role: master}}
          status: {phase: Deleting, conditions: [{type: Drainable, status: "False", message: "Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]"}]}
    - {log: machine-controller, text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to drain node for machine: global timeout reached: 20s", from: 10m, severity: info}
  quiet:
    - log: machine-controller
      name: an ordinary drain
      from: 6m
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to drain node for machine: Cannot evict pod as it would violate the pod's disruption budget."
    - name: every control-plane Machine has this hook
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, labels: {machine.openshift.io/cluster-api-machine-role: master}}
          status: {phase: Running, conditions: [{type: Drainable, status: "False", message: "Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]"}]}
