id: operator-unavailable
severity: critical
role: symptom
title: "Operator {name} is unavailable: {error}"
brief: "{name} unavailable"
component: "{operator_component}"
match:
  # Degraded usually says why, and Available only what.
  - {kind: ClusterOperator, condition: Degraded=True, when: "conditions.Available == 'False'", supporting: true}
  - {kind: ClusterOperator, condition: Available=False, for: 3m}
group_by: [name]
explanation: >-
  What the {name} operator runs does not work. Its message joins those of several controllers, one a
  line; a line that is no known symptom is quoted first, because it is often the cause.
next_steps:
  - "Read all its conditions: `oc describe clusteroperator {name}`"
  - "Collect its pods and logs: `oc adm inspect clusteroperator/{name}`"
settled_by: The log of the {name} operator, and the pods in its namespaces.
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - condition: ClusterOperator/console Available=False
      reason: Widget_Jammed
      text: "WidgetAvailable: the widget pool has no spare sprocket"
      title: "Operator console is unavailable: the widget pool has no spare sprocket"
  quiet:
    - {name: a blip in a rollout, condition: ClusterOperator/console Available=False, text: rolling out, from: 40s}
    - {condition: ClusterOperator/console Available=True, text: All is well}
