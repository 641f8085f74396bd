id: cluster-version-failing
severity: warning
role: symptom
title: "The ClusterVersion is failing: {error}"
brief: ClusterVersion failing
component: Cluster Version Operator
match:
  # Lines about operators and about manifests that cannot be applied have rules of their own.
  kind: ClusterVersion
  condition: Failing=True
  when: >-
    !item.?reason.orValue('').startsWith('ClusterOperator') && item.?message.orValue('').split('\n').exists(line,
      line != '' && !line.contains('luster operator') && !line.contains('Could not update ')
      && !line.startsWith('Multiple errors'))
  for: 10m
caused_by:
  - {rule: cvo-update-blocked}
  - {rule: workload-short, in: ["openshift-*-operator", openshift-cluster-version]}
causes:
  - {rule: install-incomplete}
explanation: >-
  The cluster version operator cannot bring the cluster in line with its release, and not merely
  because an operator is unwell. Until it can, no install or update completes.
next_steps:
  - "Read the whole message: `oc adm upgrade`"
  - "Find the step that fails: `oc logs -n openshift-cluster-version deploy/cluster-version-operator --tail 200`"
settled_by: The log of the cluster version operator.
sources:
  - https://github.com/openshift/cluster-version-operator/blob/main/docs/user/status.md
tests:
  fires:
    - condition: ClusterVersion/version Failing=True
      reason: WorkloadNotAvailable
      text: deployment openshift-demo/widget is not available
      title: "The ClusterVersion is failing: deployment openshift-demo/widget is not available"
  quiet:
    - condition: ClusterVersion/version Failing=True
      reason: MultipleErrors
      text: |
        Multiple errors are preventing progress:
        * Cluster operator console is not available
        * Cluster operator ingress is degraded
