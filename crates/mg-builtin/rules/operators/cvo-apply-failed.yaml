id: cvo-apply-failed
severity: warning
role: wrapper
title: "The release's {resource} {object} cannot be applied: {error}"
brief: a release manifest refused
component: Cluster Version Operator
match:
  - in: conditions/ClusterVersion
    any: &wordings
      - 'Could not update <resource> "<object>" (<index> of <total>): <error>'
      - 'Could not update <resource> "<object>" (<index> of <total>)'
    for: 15m
  # In an install a manifest fails until its API exists, but no longer than this.
  - {in: cluster-version-operator, any: *wordings, subject: {kind: ClusterVersion, name: version}, at_least: 3, for: 15m}
  - {in: cluster-version-operator, any: *wordings, subject: {kind: ClusterVersion, name: version}, distinct: {of: minute, at_least: 8}, within: 10m}
group_by: [object]
resolved_when: {quiet_for: 7m}
needs: aggregated-apis
caused_by:
  - {rule: operator-unavailable, in: [openshift-apiserver, kube-apiserver]}
explanation: >-
  The cluster version operator cannot write this object of the release, and everything that comes
  after it waits. The condition gives only a summary; its log has the API's own answer.
next_steps:
  - "Find the API's answer: `oc logs -n openshift-cluster-version deploy/cluster-version-operator | grep -F {object}`"
sources:
  - https://github.com/openshift/cluster-version-operator/blob/release-4.9/pkg/payload/task.go
  - https://github.com/okd-project/okd/issues/485
tests:
  fires:
    - condition: ClusterVersion/version Failing=True
      reason: UpdatePayloadClusterError
      text: &failed 'Could not update prometheusrule "openshift-demo/widget" (9 of 676): the server is reporting an internal error'
      title: "The release's prometheusrule openshift-demo/widget cannot be applied: the server is reporting an internal error"
    - {condition: ClusterVersion/version Failing=True, text: 'Could not update deployment "openshift-demo/widget" (9 of 676)'}
    - log: cluster-version-operator
      text: 'E0305 10:20:07.482139       1 sync_worker.go:354] unable to synchronize image (waiting 2m52s): Could not update role "openshift-demo/widget" (9 of 676): resource may have been deleted'
  quiet:
    - {name: early in an install, condition: ClusterVersion/version Failing=True, text: *failed, from: 6m}
