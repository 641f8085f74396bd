id: update-stuck
severity: warning
role: symptom
title: The update to {version} is held up by {operators|an unnamed step}
brief: a stuck update
component: Cluster Version Operator
match:
  - {analyzer: update-held, where: node_by_node < 1, for: 45m, only_when_due: true}
  # Rolling out to each node in turn takes long on a large cluster, and on bare metal.
  - {analyzer: update-held, where: node_by_node >= 1, for: 2h, only_when_due: true}
caused_by:
  - {rule: cvo-operators-not-ready}
  - {rule: cvo-apply-failed}
  - {rule: cluster-version-failing}
  - {rule: mco-pool-not-ready}
explanation: >-
  Operators are updated in a fixed order, and this step has not finished in {duration}. Those behind
  it still show the old version, which is no fault of theirs. An update can wait like this for ever
  while the ClusterVersion says Failing=False.
next_steps:
  - "See what the operator waits for: `oc describe clusteroperator {operator|NAME}`"
  - "See how far the update has come: `oc adm upgrade`"
settled_by: The log of the operator that holds the update, and the pods in its namespaces.
sources:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.6/docs/dev/upgrades.md
tests:
  fires:
    - name: although it is not failing
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history: &history [{state: Partial, version: 4.18.2, startedTime: $now-5h}, {state: Completed, version: 4.18.1}]
            conditions:
              - {type: Failing, status: "False"}
              - {type: Progressing, status: "True", message: "Working towards 4.18.2: 111 of 903 done (12% complete), waiting on etcd"}
        - {kind: ClusterOperator, metadata: {name: etcd}, status: &old {versions: [{name: operator, version: 4.18.1}]}}
      title: The update to 4.18.2 is held up by etcd
    - name: the operator whose turn it is
      objects:
        - &updating {kind: ClusterVersion, metadata: {name: version}, status: {history: *history}}
        - {kind: ClusterOperator, metadata: {name: console}, status: *old}
        - {kind: ClusterOperator, metadata: {name: kube-apiserver}, status: *old}
      title: The update to 4.18.2 is held up by kube-apiserver
  quiet:
    - name: a long update that still moves
      objects:
        - *updating
        - {kind: ClusterOperator, metadata: {name: console}, status: *old}
        - kind: ClusterOperator
          metadata: {name: etcd}
          status:
            versions: [{name: operator, version: 4.18.2}]
            conditions: [{type: Progressing, status: "False", lastTransitionTime: $now-10m}]
