id: operator-not-upgradeable
severity: info
role: symptom
title: "Operator {name} blocks minor updates: {error}"
component: "{operator_component}"
match: {kind: ClusterOperator, condition: Upgradeable=False}
group_by: [name]
explanation: >-
  The cluster will refuse an update to the next minor version until this is dealt with. Patch
  updates and the running cluster are not affected.
next_steps:
  - "Read everything that blocks an update: `oc adm upgrade`"
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - condition: ClusterOperator/machine-config Upgradeable=False
      reason: PoolUpdating
      text: One or more machine config pools are updating, please see `oc get mcp` for further details
  quiet:
    - {condition: ClusterOperator/machine-config Upgradeable=Unknown, reason: NoData, text: ""}
