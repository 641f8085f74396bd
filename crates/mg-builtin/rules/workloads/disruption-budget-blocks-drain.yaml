id: disruption-budget-blocks-drain
severity: warning
scope: platform
title: Disruption budget {namespace}/{name} keeps {held} on {node|a node}
brief: a blocked drain
component: "{operator_component}"
match:
  # Every drain waits a while for evicted pods to be ready elsewhere.
  {analyzer: budget-blocks-drain, for: 30m}
group_by: [subject]
signals:
  eviction-refused:
    in: [machine-config-controller, machine-config-daemon, machine-controller]
    any: ['error when evicting pods/"<pod>"', 'error when evicting pod "<pod>"']
breaks: eviction
caused_by:
  - {rule: workload-short, same: namespace}
causes:
  - {rule: node-cordoned, same: node}
  - {rule: disruption-budget-allows-none, same: subject}
explanation: >-
  The node is being drained, and this budget allows none of its pods to be evicted. The drain, and the
  update or deletion behind it, waits until another replica is ready or the budget is relaxed.
next_steps:
  - "See how many healthy pods it has and wants: `oc describe pdb -n {namespace} {name}`"
  - "Changes the cluster: repair or add a replica, or relax the budget. Never bypass the budget of etcd's guard."
sources:
  - https://kubernetes.io/docs/tasks/run-application/configure-pdb/
tests:
  fires:
    - objects:
        - &draining
          kind: Node
          metadata:
            name: demo-master-0
            annotations: {machineconfiguration.openshift.io/currentConfig: rendered-1, machineconfiguration.openshift.io/desiredConfig: rendered-2}
          spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, timeAdded: $now-2h}]}
        - &budget
          kind: PodDisruptionBudget
          metadata: {namespace: openshift-demo, name: widget}
          spec: {selector: {matchExpressions: [{key: app, operator: In, values: [widget]}]}}
          status: {disruptionsAllowed: 0}
        - {kind: Pod, metadata: &pod {namespace: openshift-demo, name: widget-0, labels: {app: widget}}, spec: {nodeName: demo-master-0}}
      title: Disruption budget openshift-demo/widget keeps widget-0 on demo-master-0
  quiet:
    - name: its pod is elsewhere
      objects: [*draining, *budget, {kind: Pod, metadata: *pod, spec: {nodeName: demo-master-1}}]
