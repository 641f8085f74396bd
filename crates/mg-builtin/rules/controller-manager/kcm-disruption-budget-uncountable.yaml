id: kcm-disruption-budget-uncountable
severity: info
title: "Disruption budget {namespace}/{name} cannot count its pods: {error}"
brief: a budget that allows no eviction
component: "{operator_component}"
match:
  in: events/PodDisruptionBudget
  any: ["Failed to calculate the number of expected pods: <error>"]
  # It passes while a workload is being deleted.
  for: 15m
causes:
  - {rule: mco-drain-failed}
  - {rule: machine-drain-blocked}
explanation: >-
  A budget with a percentage or maxUnavailable needs each pod's controller to state its size, and
  this one selects a pod whose controller does not. The budget then allows no eviction, so a drain
  of any node with such a pod never ends.
next_steps:
  - "See which pods it selects: `oc describe pdb {name} -n {namespace}`"
  - "Changes the cluster: narrow its selector, or give it a whole number as minAvailable."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/disruption/disruption.go
  - https://kubernetes.io/docs/tasks/run-application/configure-pdb/#arbitrary-controllers-and-selectors
tests:
  fires:
    - name: "5.0"
      event: PodDisruptionBudget/shop/db
      reason: CalculateExpectedPodCountFailed
      text: "Failed to calculate the number of expected pods: jobs.batch does not implement the scale subresource"
      title: "Disruption budget shop/db cannot count its pods: jobs.batch does not implement the scale subresource"
  quiet:
    - name: its workload is being deleted
      event: PodDisruptionBudget/shop/db
      reason: CalculateExpectedPodCountFailed
      text: 'Failed to calculate the number of expected pods: found no controllers for pod "db-0"'
      from: 1m
