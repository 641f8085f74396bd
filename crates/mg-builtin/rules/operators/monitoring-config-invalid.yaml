id: monitoring-config-invalid
severity: warning
title: "The monitoring configuration cannot be used: {error}"
brief: invalid monitoring configuration
component: Monitoring
match:
  - in: conditions/ClusterOperator/monitoring
    any: &wordings
      - "the Cluster Monitoring ConfigMap could not be parsed: <error>"
      - "the Cluster Monitoring ConfigMap doesn't contain a 'config.yaml' key"
      - 'the User Workload Monitoring "<configmap>" ConfigMap could not be loaded: <error>'
  - {in: cluster-monitoring-operator, any: *wordings, subject: {kind: ClusterOperator, name: monitoring}, at_least: 3, for: 5m}
causes:
  - {rule: monitoring-rollout-failed}
explanation: >-
  The operator cannot read its ConfigMap, and changes nothing until it can. What runs keeps running
  with the old settings, but an update of the cluster stops here.
next_steps:
  - "Read it: `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml`"
  - "Changes the cluster: correct its config.yaml, or that of user-workload-monitoring-config if the error names it."
sources:
  - https://github.com/openshift/cluster-monitoring-operator/blob/main/pkg/operator/operator.go
  - https://github.com/openshift/openshift-docs/pull/25031
known_issues:
  - id: MON-4270
    url: https://issues.redhat.com/browse/MON-4270
    summary: A configuration that still names version v1 of the Alertmanager API stops the update.
    fixed_in: [4.19.4]
    affects_from: [4.19.0]
    mentions: ["lertmanager"]
tests:
  fires:
    - condition: ClusterOperator/monitoring Degraded=True
      reason: InvalidConfiguration
      text: "Failed to rollout the stack. Error: the Cluster Monitoring ConfigMap could not be parsed: yaml: line 4: did not find expected key"
      title: "The monitoring configuration cannot be used: yaml: line 4: did not find expected key"
    - {condition: ClusterOperator/monitoring Degraded=True, text: 'the User Workload Monitoring "openshift-user-workload-monitoring/user-workload-monitoring-config" ConfigMap could not be loaded: access is forbidden'}
    - log: openshift-monitoring/cluster-monitoring-operator
      text: &nokey 'E0305 10:20:07.482139       1 operator.go:301] sync "openshift-monitoring/cluster-monitoring-config" failed: the Cluster Monitoring ConfigMap doesn''t contain a ''config.yaml'' key'
  quiet:
    - {name: corrected at once, log: openshift-monitoring/cluster-monitoring-operator, text: *nokey, from: 5m, until: 4m}
