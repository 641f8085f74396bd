id: operator-unmanaged
severity: info
title: "{what} is set to unmanaged"
brief: an unmanaged component
component: "{operator_component}"
match:
  - {analyzer: unmanaged, where: failing < 1}
  - {analyzer: unmanaged, where: failing >= 1, severity: warning}
group_by: [name]
causes:
  - {rule: "operator-*", same: subject}
explanation: >-
  An administrator told the cluster to leave this component alone, so nothing repairs or updates it.
  That blocks updates, and is the first suspect if its operator fails.
next_steps:
  - "List the overrides: `oc get clusterversion version -o jsonpath='{.spec.overrides}'`"
  - "Changes the cluster: remove the override, or set managementState back to Managed, once you know why it was set."
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusterversion.md
tests:
  fires:
    - objects:
        - &override
          kind: ClusterVersion
          metadata: {name: version}
          spec: {overrides: [{kind: Deployment, group: apps, namespace: openshift-dns-operator, name: dns-operator, unmanaged: true}]}
          status: &installed {history: [{state: Completed, version: 4.18.1}]}
      title: Deployment dns-operator is set to unmanaged
      severity: info
    - name: it is the one that fails
      objects: [*override]
      condition: ClusterOperator/dns Degraded=True
      text: DNS default is degraded
      severity: warning
    - objects:
        - &version {kind: ClusterVersion, metadata: {name: version}, status: *installed}
        - {kind: Console.operator.openshift.io, metadata: {name: cluster}, spec: {managementState: Unmanaged}}
      title: Operator console is set to unmanaged
  quiet:
    - objects: [*version, {kind: Console.operator.openshift.io, metadata: {name: cluster}, spec: {managementState: Removed}}]
