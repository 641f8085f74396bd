id: kcm-service-account-missing
severity: critical
title: Service account {account} of {owner} does not exist
brief: a missing service account
component: "{operator_component}"
match:
  # Manifests are applied one by one, so a workload can precede its account.
  - &refused
    in: conditions
    any: ["error looking up service account <account>: "]
    for: 2m
  - {<<: *refused, in: events, for: 2m}
  # In the controller manager's log, the subject is the workload that the line names.
  - <<: *refused
    in: kube-controller-manager
    with:
      - 'ync "<namespace>/<workload>" failed with'
      - 'object="<namespace>/<workload>" kind="ReplicaSet"'
      - 'object="<namespace>/<workload>" fieldPath="" kind="ReplicaSet"'
      - 'Kind:"ReplicaSet", Namespace:"<namespace>", Name:"<workload>"'
    subject: {kind: ReplicaSet, namespace: "{namespace}", name: "{workload}"}
    for: 2m
group_by: [owner]
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
caused_by:
  - {rule: kcm-startup-failed}
causes:
  - {rule: kcm-deployment-stalled, same: owner}
explanation: >-
  A pod cannot be created without the service account that it names. If that is `default`, the
  controller manager, which makes one in every namespace, is not working.
next_steps:
  - "See which accounts exist: `oc get serviceaccounts -n {namespace}`"
  - "Changes the cluster: create the account, or correct serviceAccountName in {owner}."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/serviceaccount/admission.go
tests:
  fires:
    - &event
      event: ReplicaSet/openshift-demo/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "widget-5d8f7c9b6-" is forbidden: error looking up service account openshift-demo/runner: serviceaccount "runner" not found'
      title: Service account openshift-demo/runner of widget does not exist
    - condition: Deployment/shop/web ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "web-5d8f7c9b6-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "shop/web-5d8f7c9b6" failed with pods "web-5d8f7c9b6-" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'
  quiet:
    - {<<: *event, name: while manifests are applied, from: 1m}
