id: disruption-budget-allows-none
severity: info
title: "These disruption budgets never allow an eviction: {subjects}"
component: "{operator_component}"
match:
  # A single node is never drained.
  kind: PodDisruptionBudget
  when: >-
    object.?status.?disruptionsAllowed.orValue(1) == 0 && cluster.nodes != 1
    && object.status.?expectedPods.orValue(0) > 0 && object.status.?desiredHealthy.orValue(0) >= object.status.expectedPods
  evidence: status.desiredHealthy
explanation: >-
  Such a budget wants every one of its pods healthy at all times. The next drain of a node that runs
  one will wait for ever, and an update with it.
next_steps:
  - "Compare it with its workload's replicas: `oc describe pdb -n {namespace} {name}`"
sources:
  - https://kubernetes.io/docs/tasks/run-application/configure-pdb/
tests:
  fires:
    - objects: [{kind: PodDisruptionBudget, metadata: &db {namespace: shop, name: db}, status: {disruptionsAllowed: 0, expectedPods: 1, desiredHealthy: 1}}]
  quiet:
    - name: one pod is being replaced
      objects: [{kind: PodDisruptionBudget, metadata: *db, status: {disruptionsAllowed: 0, expectedPods: 3, desiredHealthy: 2}}]
