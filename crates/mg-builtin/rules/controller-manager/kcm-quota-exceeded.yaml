id: kcm-quota-exceeded
severity: warning
title: ResourceQuota {quota} keeps {owner} from creating pods
brief: "{owner} over its quota"
component: "{operator_component}"
match:
  # A rolling update can exceed a quota until its old pods are gone.
  - &refused
    in: conditions
    any:
      - "exceeded quota: <quota>, requested: "
      - "failed quota: <quota>: "
      - "status unknown for quota: <quota>, "
      - "status unknown for quota: <quota>"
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
causes:
  - {rule: kcm-deployment-stalled, same: owner}
explanation: >-
  The quota of namespace {namespace} refuses the pods; no cloud limit is involved. "Exceeded" means
  that it is used up, "failed" that a pod omits a request or limit that the quota counts, and
  "status unknown" that the controller manager has not worked out its usage.
next_steps:
  - "Compare usage with the limits: `oc describe resourcequota {quota} -n {namespace}`"
  - "Changes the cluster: raise the quota, or set the pod's requests and limits to fit it."
sources:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/resourcequota/controller.go
tests:
  fires:
    - condition: Deployment/openshift-demo/widget ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "widget-5d8f7c9b6-x2x9q" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8'
      title: &title ResourceQuota compute keeps widget from creating pods
    - &event
      event: ReplicaSet/shop/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "widget-5d8f7c9b6-x2x9q" is forbidden: failed quota: compute: must specify limits.cpu'
      title: *title
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "openshift-demo/widget-5d8f7c9b6" failed with pods "widget-5d8f7c9b6-x2x9q" is forbidden: status unknown for quota: compute, resources: cpu'
      title: *title
  quiet:
    - {<<: *event, name: for a moment, from: 1m}
