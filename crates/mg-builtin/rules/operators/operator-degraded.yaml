id: operator-degraded
severity: warning
role: symptom
title: "Operator {name} is degraded: {error}"
brief: "{name} degraded"
component: "{operator_component}"
match: {kind: ClusterOperator, condition: Degraded=True, when: "conditions.Available != 'False'"}
group_by: [name]
explanation: >-
  The {name} operator has failed for some time to reach the state that it wants, which also holds
  up installs and updates. A line of its message that is no known symptom is quoted first, because
  it is often the cause.
next_steps:
  - "Read all its conditions: `oc describe clusteroperator {name}`"
  - "Collect its pods and logs: `oc adm inspect clusteroperator/{name}`"
settled_by: The log of the {name} operator, and the pods in its namespaces.
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - condition: ClusterOperator/dns Degraded=True
      reason: Widget_Jammed
      text: "WidgetDegraded: the widget pool has no spare sprocket"
      title: "Operator dns is degraded: the widget pool has no spare sprocket"
  quiet:
    - name: an old error in a healthy condition
      condition: ClusterOperator/dns Degraded=False
      text: "WidgetDegraded: the widget pool has no spare sprocket"
