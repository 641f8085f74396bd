id: autoscaler-at-ceiling
severity: warning
title: Pods wait for nodes, and the autoscaler has reached its limit
brief: an autoscaler at its limit
component: Cluster Autoscaler
match:
  - in: events/Pod
    any: ["max node group size reached"]
    for: 5m
  - in: [cluster-autoscaler, events/ConfigMap]
    any: ["Max total nodes in cluster reached"]
    subject: {kind: ClusterAutoscaler, name: default}
    for: 5m
resolved_when: {healthy: true}
explanation: >-
  Some pods fit on no node, and the autoscaler may not add one: a MachineAutoscaler is at
  maxReplicas, or the cluster at maxNodesTotal. The pods stay Pending until others end or the limit
  is raised.
next_steps:
  - "Compare the limits with the sizes: `oc get machineautoscalers,machinesets -n openshift-machine-api`, `oc get clusterautoscaler default -o yaml`"
  - "Changes the cluster: if the load is wanted, raise the limit: `oc edit machineautoscaler -n openshift-machine-api NAME`"
sources:
  - https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/core/static_autoscaler.go
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: NotTriggerScaleUp
      text: "pod didn't trigger scale-up: 2 max node group size reached"
    - log: openshift-machine-api/cluster-autoscaler
      text: "I0305 10:20:07.482139       1 static_autoscaler.go:463] Max total nodes in cluster reached"
    - event: ConfigMap/openshift-machine-api/cluster-autoscaler-status
      reason: MaxNodesTotalReached
      text: "Max total nodes in cluster reached: 12"
  quiet:
    - name: no node would fit
      event: Pod/openshift-demo/widget-0
      reason: NotTriggerScaleUp
      text: "pod didn't trigger scale-up: 2 Insufficient memory"
