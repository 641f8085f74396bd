id: operator-progressing
severity: warning
role: symptom
title: Operator {name} has been progressing for {duration|over an hour}
brief: "{name} still progressing"
component: "{operator_component}"
match:
  # It still works, so unlike a `condition` block this one does not explain the operators that need it.
  - kind: ClusterOperator
    each: status.conditions
    when: >-
      item.?type.orValue('') == 'Progressing' && item.?status.orValue('') == 'True' && !cluster.updating
      && conditions.Available != 'False' && conditions.Degraded != 'True'
      && now - timestamp(item.?lastTransitionTime.orValue('2000-01-01T00:00:00Z')) > duration('15m')
      && !has(object.synthesized)
    since: item.lastTransitionTime
    evidence: message
    for: 1h
group_by: [name]
explanation: >-
  The {name} operator began a rollout and has not finished it, although it reports no failure.
  Usually one of its pods cannot start or become ready, often on a single node.
next_steps:
  - "See what it waits for: `oc describe clusteroperator {name}`"
  - "Collect its pods and logs: `oc adm inspect clusteroperator/{name}`"
settled_by: The log of the {name} operator, and the pods in its namespaces.
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - &waiting
      condition: ClusterOperator/dns Progressing=True
      reason: DNSReportsProgressingIsTrue
      text: 'DNS "default" reports Progressing=True: "Have 5 available DNS pods, want 6."'
      title: Operator dns has been progressing for 1h30m
  quiet:
    - {<<: *waiting, from: 30m}
