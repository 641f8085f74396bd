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
  - &logged
    <<: *refused
    in: kube-controller-manager
    with:
      - 'ync "<namespace>/<workload>" failed with'
      - 'object="<namespace>/<workload>" kind="ReplicaSet"'
      - 'object="<namespace>/<workload>" fieldPath="" kind="ReplicaSet"'
      - 'Kind:"ReplicaSet", Namespace:"<namespace>", Name:"<workload>"'
    subject: {kind: ReplicaSet, namespace: "{namespace}", name: "{workload}"}
    for: 2m
  - <<: *logged
    with: ['err="<namespace>/<workload> failed with : ', '^<namespace>/<workload> failed with : ']
    subject: {kind: DaemonSet, namespace: "{namespace}", name: "{workload}"}
  - <<: *logged
    with: ["syncing StatefulSet <namespace>/<workload>, requeuing", 'syncing StatefulSet, requeuing"<fields> key="<namespace>/<workload>"']
    subject: {kind: StatefulSet, namespace: "{namespace}", name: "{workload}"}
  # A Job's line lacks the namespace, which its events have.
  - {<<: *logged, with: ['re:syncing job: pods \\?"(?<workload>[\w.-]+)-\w*\\?"'], subject: {kind: Job, name: "{workload}"}, only_if: cluster.nodes == 0, severity: warning}
group_by: [owner]
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
breaks: pods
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
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8'
      title: ResourceQuota compute keeps agent from creating pods
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8" logger="UnhandledError"'
      title: ResourceQuota compute keeps agent from creating pods
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8'
      title: ResourceQuota compute keeps db from creating pods
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: ResourceQuota compute keeps db from creating pods
    - name: a Job, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 job_controller.go:590] syncing job: pods "sweep-" is forbidden: exceeded quota: compute, requested: cpu=2, used: cpu=7, limited: cpu=8'
      title: ResourceQuota compute keeps sweep from creating pods
  quiet:
    - {<<: *event, name: for a moment, from: 1m}
