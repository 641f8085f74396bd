id: operator-no-status
severity: warning
role: symptom
title: Operator {name} has never reported a status
brief: "{name} not reporting"
component: "{operator_component}"
match:
  kind: ClusterOperator
  when: size(object.?status.?conditions.orValue([])) == 0 && object.?synthesized.orValue('') != 'installer-log'
  since: object.metadata.creationTimestamp
  for: 30m
group_by: [name]
explanation: >-
  The release creates this record empty, and the operator fills it in once it runs. So its pod was
  never created, never started, or cannot reach the API. A gather then leaves out its namespace too.
next_steps:
  - "Look for its Deployment and pod: `oc get deployments,pods -A | grep {name}`"
settled_by: The Deployment, events and pod log of the {name} operator.
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - objects: [{kind: ClusterOperator, metadata: {name: storage, creationTimestamp: $now-2h}, status: {extension: null}}]
      title: Operator storage has never reported a status
  quiet:
    - name: early in an install
      objects: [{kind: ClusterOperator, metadata: {name: storage, creationTimestamp: $now-10m}}]
