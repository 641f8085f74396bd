id: monitoring-rollout-failed
severity: warning
role: symptom
title: "Monitoring cannot roll out {workload|its stack}: {error}"
brief: monitoring not rolled out
component: Monitoring
match:
  - in: conditions/ClusterOperator/monitoring
    any: &wordings
      - "waiting for DeploymentRollout of <workload>: <error>"
      - "waiting for DaemonSetRollout of <workload>: <error>"
      - "waiting for Prometheus object changes failed: <error>"
      - "Failed to rollout the stack. Error: <error>"
      - "cluster monitoring update failed (reason: <error>)"
    # The operator has already waited through several passes.
    for: 10m
  # A pass takes five minutes, and fails in every install until the workers are there.
  - &logged {in: cluster-monitoring-operator, any: *wordings, subject: {kind: ClusterOperator, name: monitoring}, at_least: 3, for: 30m}
  - {<<: *logged, distinct: {of: minute, at_least: 9}, within: 10m, for: 8m}
caused_by:
  - {rule: kcm-node-status-unknown}
  - {rule: scheduler-unschedulable, in: &own [openshift-monitoring, openshift-user-workload-monitoring]}
  - {rule: storage-provisioning-failed, in: *own}
  - {rule: kubelet-mount-failed, in: *own}
causes:
  - {rule: kcm-operator-monitoring-unreachable}
explanation: >-
  The monitoring operator gave up waiting for one of its workloads, so metrics or alerts may be
  missing. If that is node-exporter, a node is down; otherwise look at scheduling and storage.
next_steps:
  - "Find the pods that are not ready: `oc get pods,pvc -n openshift-monitoring -o wide`"
settled_by: The pods of openshift-monitoring, with their events.
sources:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/operator/operator.go
  - https://github.com/openshift/installer/issues/7953
tests:
  fires:
    - condition: ClusterOperator/monitoring Degraded=True
      text: &short "reconciling node-exporter DaemonSet failed: updating DaemonSet object failed: waiting for DaemonSetRollout of openshift-monitoring/node-exporter: got 1 unavailable nodes"
      title: "Monitoring cannot roll out openshift-monitoring/node-exporter: got 1 unavailable nodes"
    - {condition: ClusterOperator/monitoring Available=False, text: "updating Deployment object failed: waiting for DeploymentRollout of openshift-monitoring/thanos-querier: got 2 unavailable replicas"}
    - {condition: ClusterOperator/monitoring Degraded=True, text: "updating prometheus-k8s: waiting for Prometheus object changes failed: expected 2 replicas, got 1 updated replicas"}
    - {condition: ClusterOperator/monitoring Degraded=True, text: "Failed to rollout the stack. Error: running task Updating Grafana failed: waiting for Grafana Route to become ready failed"}
    - log: openshift-monitoring/cluster-monitoring-operator
      text: 'E0305 10:20:07.482139       1 operator.go:684] sync "openshift-monitoring/cluster-monitoring-config" failed: cluster monitoring update failed (reason: UpdatingPrometheusK8SFailed)'
  quiet:
    - {name: a node reboots, condition: ClusterOperator/monitoring Degraded=True, text: *short, from: 3m}
