id: kcm-operator-monitoring-unreachable
severity: warning
role: symptom
title: "The controller manager's operator cannot query monitoring: {error}"
brief: monitoring out of reach
component: Monitoring
match:
  # Monitoring comes up late in an install.
  - in: conditions/ClusterOperator/kube-controller-manager
    any: ["GarbageCollectorDegraded: error fetching rules: <error>", "GarbageCollectorDegraded: error querying alerts: <error>"]
    for: 10m
  - in: kube-controller-manager-operator
    any:
      - "GarbageCollectorWatcherController reconciliation failed: error fetching rules: <error>"
      - "GarbageCollectorWatcherController reconciliation failed: error querying alerts: <error>"
      - "GarbageCollectorDegraded: error fetching rules: <error>"
      - "GarbageCollectorDegraded: error querying alerts: <error>"
    subject: {kind: ClusterOperator, name: kube-controller-manager}
    for: 10m
resolved_when: {healthy: true, quiet_for: 6m}
caused_by:
  - {rule: operator-unavailable, in: [monitoring]}
  - {rule: operator-degraded, in: [monitoring]}
  - {rule: workers-missing}
  - {rule: generic-dns-failure, in: [kube-controller-manager, openshift-kube-controller-manager-operator]}
explanation: >-
  The operator asks Thanos whether any garbage collector alert fires, and reports Degraded when it
  gets no answer. The controller manager and its garbage collector are not at fault.
next_steps:
  - "Check the querier: `oc get pods -n openshift-monitoring -l app.kubernetes.io/name=thanos-query`"
  - "If it runs, check cluster DNS: `oc get clusteroperator dns`"
settled_by: The state of the thanos-querier pods and of cluster DNS.
sources:
  - https://github.com/openshift/cluster-kube-controller-manager-operator/blob/master/pkg/operator/gcwatchercontroller/gcwatcher_controller.go
  - https://github.com/openshift/cluster-kube-controller-manager-operator/pull/698
known_issues:
  - id: OCPBUGS-7440
    url: https://github.com/openshift/cluster-kube-controller-manager-operator/pull/706
    summary: The operator reports Degraded while the monitoring stack is merely rolling out.
    fixed_in: [4.13.z, 4.14.0]
    not_fixed_before: 2023-03-30
tests:
  fires:
    - &degraded
      condition: ClusterOperator/kube-controller-manager Degraded=True
      reason: GarbageCollector_Error
      text: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules": dial tcp 192.0.2.9:9091: connect: connection refused'
    - {<<: *degraded, text: "GarbageCollectorDegraded: error querying alerts: server_error: server error: 503"}
    - log: openshift-kube-controller-manager-operator/kube-controller-manager-operator
      text: "E0305 10:20:07.482139       1 base_controller.go:268] GarbageCollectorWatcherController reconciliation failed: error fetching rules: server_error: server error: 503"
  quiet:
    - {<<: *degraded, name: monitoring answers, text: "GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed"}
