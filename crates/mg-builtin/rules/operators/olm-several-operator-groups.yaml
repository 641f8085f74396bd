id: olm-several-operator-groups
severity: warning
scope: workload
title: Namespace {namespace} has more than one OperatorGroup
brief: several OperatorGroups
component: OLM
match:
  kind: OperatorGroup
  evidence: metadata.name
  distinct: {of: subject, at_least: 2}
group_by: [namespace]
causes:
  - {rule: olm-install-failed, same: namespace}
explanation: >-
  An add-on takes the namespaces that it watches from the one OperatorGroup beside it. With
  {subjects} to choose from, no add-on in this namespace can be installed or updated.
next_steps:
  - "Compare them: `oc get operatorgroups -n {namespace} -o yaml`"
  - "Changes the cluster: delete all but one."
sources:
  - https://olm.operatorframework.io/docs/concepts/crds/operatorgroup/
tests:
  fires:
    - objects:
        - &first {kind: OperatorGroup, metadata: {namespace: openshift-demo, name: widget}}
        - {kind: OperatorGroup, metadata: {namespace: openshift-demo, name: widget-x2x9q}}
      title: Namespace openshift-demo has more than one OperatorGroup
  quiet:
    - {name: one in each namespace, objects: [*first, {kind: OperatorGroup, metadata: {namespace: shop, name: widget}}]}
