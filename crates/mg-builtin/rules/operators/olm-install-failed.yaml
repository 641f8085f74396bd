id: olm-install-failed
severity: warning
role: wrapper
scope: workload
title: "Add-on {addon} {state}: {error}"
brief: "{addon} not installed"
component: OLM
match:
  # A failed plan is never retried. An old one may have been replaced, so it needs its Subscription's word.
  - &plan
    kind: InstallPlan
    condition: Installed=False
    when: >-
      object.status.?phase.orValue('') == 'Failed'
      && (!has(item.lastTransitionTime) || now - timestamp(item.lastTransitionTime) < duration('6h'))
    set:
      addon: object.?spec.?clusterServiceVersionNames[?0].orValue(object.metadata.name)
      error: item.?message.orValue('')
      state: "'cannot be installed'"
  - {<<: *plan, when: "object.status.?phase.orValue('') != 'Failed'", for: 10m}
  - {<<: *plan, when: "object.status.?phase.orValue('') == 'Failed'", supporting: true}
  - &subscription
    kind: Subscription
    condition: InstallPlanFailed=True
    set:
      addon: object.status.?currentCSV.orValue(object.metadata.name)
      error: item.?message.orValue('')
      state: "'cannot be installed'"
  - {<<: *subscription, condition: BundleUnpackFailed=True}
  # A failing version cycles through several phases, so it is dated from its last success.
  # The package server is part of the platform, and its operator reports on it.
  - kind: ClusterServiceVersion
    when: >-
      object.?status.?phase.orValue('') in ['Pending', 'InstallReady', 'Installing', 'Failed']
      && object.status.?reason.orValue('') != 'Copied' && object.metadata.name != 'packageserver'
    since: >-
      object.status.?conditions.orValue([]).filter(c, has(c.lastTransitionTime) && !object.status.conditions.exists(d,
        d.?phase.orValue('') == 'Succeeded' && d.?lastTransitionTime.orValue('') >= c.lastTransitionTime))
      .map(c, c.lastTransitionTime)[?0].orValue(object.status.?lastTransitionTime.orValue(''))
    evidence: status.message
    set:
      addon: object.metadata.name
      state: "object.status.phase == 'Failed' ? 'cannot be installed' : 'is not ready'"
    for: 10m
group_by: [namespace, addon]
caused_by:
  - {rule: kubelet-image-pull-backoff, same: namespace}
  - {rule: kcm-deployment-stalled, same: namespace}
explanation: >-
  The Operator Lifecycle Manager could not unpack, create or start this add-on in {namespace}. What
  the add-on manages is not looked after meanwhile, but the platform does not depend on it.
next_steps:
  - "See how far it got: `oc get subscriptions.operators.coreos.com,installplans,csv,operatorgroups -n {namespace}`"
  - "Changes the cluster: a failed InstallPlan is not retried, so remove the cause, then delete the plan and recreate the Subscription."
sources:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/operator.go
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
known_issues:
  - id: OPRUN-3267
    url: https://issues.redhat.com/browse/OPRUN-3267
    summary: Add-ons cannot be updated, and can be reported as failed when they are not.
    fixed_in: [4.15.11]
    affects_from: [4.15.0]
tests:
  fires:
    - objects:
        - kind: ClusterServiceVersion
          metadata: &csv {namespace: openshift-demo, name: widget.v1.2.0}
          status:
            phase: Failed
            message: install timeout
            lastTransitionTime: $now-1m
            conditions: [{phase: Succeeded, lastTransitionTime: $now-9h}, {phase: Installing, lastTransitionTime: $now-80m}, {phase: Failed, lastTransitionTime: $now-1m}]
      title: "Add-on widget.v1.2.0 cannot be installed: install timeout"
    - objects: [{kind: ClusterServiceVersion, metadata: *csv, status: {phase: Failed, message: 'install failed: deployment widget not ready before timeout: deployment "widget" exceeded its progress deadline', lastTransitionTime: $now-1h}}]
    - objects: [{kind: ClusterServiceVersion, metadata: *csv, status: {phase: Pending, message: "one or more requirements couldn't be found", lastTransitionTime: $now-1h}}]
    - objects: [{kind: ClusterServiceVersion, metadata: *csv, status: {phase: Failed, message: "csv created in namespace with multiple operatorgroups, can't pick one automatically", lastTransitionTime: $now-1h}}]
    - objects:
        - &failed
          kind: InstallPlan
          metadata: {namespace: shop, name: install-x2x9q}
          spec: {clusterServiceVersionNames: [widget.v1.2.0]}
          status:
            phase: Failed
            conditions: [{type: Installed, status: "False", lastTransitionTime: $now-30h, message: "Bundle unpacking failed. Reason: DeadlineExceeded"}]
        - kind: Subscription
          metadata: {namespace: shop, name: widget}
          status: {currentCSV: widget.v1.2.0, conditions: [{type: InstallPlanFailed, status: "True", reason: InstallCheckFailed, lastTransitionTime: $now-30h}]}
      title: "Add-on widget.v1.2.0 cannot be installed: Bundle unpacking failed. Reason: DeadlineExceeded"
    - {condition: Subscription/shop/widget BundleUnpackFailed=True, text: "bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline"}
    - {condition: InstallPlan/shop/install-x2x9q Installed=False, text: no operator group found that is managing this namespace}
  quiet:
    - {name: a plan that was replaced, objects: [*failed]}
    - name: a copy
      objects: [{kind: ClusterServiceVersion, metadata: *csv, status: {phase: Failed, reason: Copied, lastTransitionTime: $now-1h}}]
    - name: its pod is moving
      objects:
        - kind: ClusterServiceVersion
          metadata: *csv
          status: {phase: Installing, conditions: [{phase: Pending, lastTransitionTime: $now-9h}, {phase: Succeeded, lastTransitionTime: $now-8h}, {phase: Installing, lastTransitionTime: $now-1m}]}
