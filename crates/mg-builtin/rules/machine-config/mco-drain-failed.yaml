id: mco-drain-failed
severity: warning
title: "{nodes|A node} cannot be drained: {victim|a pod} cannot be evicted"
brief: a blocked drain
component: Machine Config Operator
match:
  - in: [conditions/Node, conditions/MachineConfigPool]
    any: &final
      - "failed to drain node: <node> after 1 hour"
      - "failed to drain node : <node> after 1 hour"
      - "failed to drain node (<tries> tries): "
    capture: ["Node <node> is reporting: "]
    subject: node
  - {in: &logs [machine-config-daemon, machine-config-controller], any: *final, subject: node}
  # Every update retries some evictions. The operator itself gives a drain an hour.
  - &retried
    in: *logs
    any: ["Draining failed with: ", "Drain failed. Waiting", "Drain has been failing for more than"]
    capture: ["node <node>: Drain"]
    subject: node
    for: 1h
  # Until then it is only worth a line.
  - {<<: *retried, for: 8m, severity: info}
  - {in: *logs, any: ['error when evicting pods/"<victim>"', 'error when evicting pod "<victim>"'], supporting: true}
resolved_when: {quiet_for: 15m}
breaks: node-config
needs: eviction
caused_by:
  - {rule: etcd-members-degraded}
explanation: >-
  A node must be emptied before it reboots into a new config, and a pod on it will not go. Usually a
  disruption budget allows no eviction, because it is too strict or another replica is not ready.
  The pool's update waits meanwhile.
next_steps:
  - "Look for a budget that allows 0 disruptions: `oc get poddisruptionbudgets -A`"
  - "Changes the cluster: repair or add a replica, or relax that budget. Never bypass the budget of etcd's guard pods."
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/drain/drain_controller.go
  - https://github.com/okd-project/okd/issues/593
tests:
  fires:
    - log: machine-config-daemon
      text: "E0305 10:20:07.482139    2210 writer.go:226] Marking Degraded due to: failed to drain node: demo-master-0 after 1 hour. Please see machine-config-controller logs for more information"
      and:
        - log: machine-config-controller
          text: 'E0305 10:20:07.482139       1 drain_controller.go:110] error when evicting pods/"widget-0" -n "openshift-demo" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
      title: "demo-master-0 cannot be drained: widget-0 cannot be evicted"
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "failed to drain node : demo-worker-0 after 1 hour"', title: "demo-worker-0 cannot be drained: a pod cannot be evicted"}
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "failed to drain node (5 tries): timed out waiting for the condition"'}
    - {log: machine-config-daemon, text: "I0305 10:20:07.482139    2210 drain.go:65] Draining failed with: global timeout reached: 1m30s, retrying"}
    - {log: machine-config-controller, text: "I0305 10:20:07.482139       1 drain_controller.go:139] node demo-worker-0: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying.", title: "demo-worker-0 cannot be drained: a pod cannot be evicted"}
    - {log: machine-config-controller, text: &retry "I0305 10:20:07.482139       1 drain_controller.go:139] node demo-worker-0: Drain failed. Waiting 1 minute then retrying. Error message from drain: global timeout reached: 1m30s"}
    - {log: machine-config-daemon, text: "E0305 10:20:07.482139       1 drain.go:77] Draining failed with: global timeout reached: 1m30s, retrying", from: 10m, severity: info}
  quiet:
    - {name: a slow drain, log: machine-config-controller, text: *retry, from: 8m}
