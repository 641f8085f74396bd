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
needs: controller-manager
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
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: error looking up service account shop/runner: serviceaccount "runner" not found'
      title: Service account shop/runner of agent does not exist
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: error looking up service account shop/runner: serviceaccount \"runner\" not found" logger="UnhandledError"'
      title: Service account shop/runner of agent does not exist
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: error looking up service account shop/runner: serviceaccount "runner" not found'
      title: Service account shop/runner of db does not exist
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: error looking up service account shop/runner: serviceaccount \"runner\" not found" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: Service account shop/runner of db does not exist
    - name: a Job, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 job_controller.go:590] syncing job: pods "sweep-" is forbidden: error looking up service account shop/runner: serviceaccount "runner" not found'
      title: Service account shop/runner of sweep does not exist
  quiet:
    - {<<: *event, name: while manifests are applied, from: 1m}
