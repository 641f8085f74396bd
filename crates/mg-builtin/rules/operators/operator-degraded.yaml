id: operator-degraded
severity: warning
role: symptom
title: "Operator {name} is degraded: {error}"
brief: "{name} degraded"
component: "{operator_component}"
match:
  - &degraded {kind: ClusterOperator, condition: Degraded=True, when: "conditions.Available != 'False'", only_if: "!cluster.updating"}
  # An update restarts the API servers, and an operator that calls one just then is degraded for a moment.
  - {<<: *degraded, only_if: cluster.updating, for: 5m}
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
known_issues:
  - id: OCPBUGS-62828
    url: https://github.com/openshift/machine-config-operator/pull/5486
    summary: The machine-config operator cannot handle an empty pull secret.
    fixed_in: [4.21.z, 4.22.0]
    not_fixed_before: 2025-12-15
    error: ["failed to convert global pull secret to old format"]
  - id: MCO-1834
    url: https://issues.redhat.com/browse/MCO-1834
    summary: The machine-config operator misreads a MachineSet's autoscaler annotation that has several labels.
    fixed_in: [4.19.9]
    affects_from: [4.19.0]
    mentions: ["architecture"]
    platform: [AWS, GCP]
  - id: IR-468
    url: https://issues.redhat.com/browse/IR-468
    summary: The registry cannot finish its update on storage that the user provisioned.
    fixed_in: [4.14.23, 4.15.9]
    affects_from: [4.14.15, 4.15.0]
    mentions: ["image-registry"]
    platform: [Azure]
    during: update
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
