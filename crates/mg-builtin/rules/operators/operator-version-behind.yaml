id: operator-version-behind
severity: warning
role: symptom
title: Operator {name} is at {version}, but the cluster is at {target}
brief: "{name} at an old version"
component: "{operator_component}"
match:
  # During an update, most operators are behind until their turn comes.
  kind: ClusterOperator
  each: status.versions
  when: >-
    item.?name.orValue('') == 'operator' && !cluster.updating && !cluster.installing
    && cluster.version != '' && !(item.?version.orValue('') in ['', cluster.version])
    && item.version.startsWith('4.')
    && object.?metadata.?ownerReferences.orValue([]).exists(owner, owner.kind == 'ClusterVersion')
  evidence: version
  set: {version: item.version, target: cluster.version}
group_by: [name]
explanation: >-
  No update is under way, yet this operator reports another version than the release. It was kept
  from the last update, or something has since put an older image in its place.
next_steps:
  - "Read its versions and conditions: `oc describe clusteroperator {name}`"
  - "Look for an override: `oc get clusterversion version -o jsonpath='{.spec.overrides}'`"
settled_by: The Deployment and the log of the {name} operator.
sources:
  - https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/dev/clusteroperator.md
tests:
  fires:
    - objects:
        - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.18.2}]}}
        - &behind
          kind: ClusterOperator
          metadata: {name: dns, ownerReferences: [{kind: ClusterVersion, name: version}]}
          status: {versions: [{name: operator, version: 4.18.1}], conditions: [{type: Available, status: "True"}]}
      title: Operator dns is at 4.18.1, but the cluster is at 4.18.2
  quiet:
    - objects:
        - *behind
        - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.18.2}, {state: Completed, version: 4.18.1}]}}
