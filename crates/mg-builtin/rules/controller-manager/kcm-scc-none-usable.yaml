id: kcm-scc-none-usable
severity: critical
title: No security context constraint admits {owner}
brief: "{owner} never admitted"
component: openshift-apiserver
match:
  # Routine in the first minutes of an install, until namespaces are annotated and roles applied.
  - &refused
    in: conditions
    any:
      - "unable to validate against any security context constraint: []"
      - "unable to validate against any security context constraint: <providers>: not usable by user or serviceaccount"
      - "no SecurityContextConstraints found in cluster"
      - "no SecurityContextConstraints found in namespace "
      - "no SecurityContextConstraintsProvider available to validate pod request"
    # With any of these a constraint was tried, which is kcm-scc-denied.
    unless: ["Invalid value", "Required value", "Unsupported value", "Forbidden: seccomp", "must be in the ranges: "]
    for: 10m
  - {<<: *refused, in: events, for: 8m}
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
    for: 8m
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
caused_by:
  - {rule: kcm-uid-range-missing, same: namespace}
  - {rule: kcm-uid-range-missing, in: &policy [openshift-kube-controller-manager]}
  - {rule: kcm-leader-lost, in: *policy}
  - {rule: apiserver-aggregated-unavailable, in: [openshift-apiserver]}
causes:
  - {rule: machine-api-operator-degraded, same: namespace}
explanation: >-
  The pods of {owner} are refused before any constraint is tried on them, so their specification
  is not the problem. Either their service account may use no constraint, or namespace {namespace}
  has no UID range yet. Retries slow to one in 17 minutes, so the refusal can outlive its cause.
next_steps:
  - "Look for the openshift.io/sa.scc annotations: `oc get namespace {namespace} -o yaml`"
  - "If they are missing, read the log of what writes them: `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller --tail 50`"
  - "Otherwise check the constraints and who may use them: `oc get scc`, `oc adm policy who-can use scc -n {namespace}`"
sources:
  - https://github.com/openshift/apiserver-library-go/blob/release-4.6/pkg/securitycontextconstraints/sccadmission/admission.go
  - https://github.com/openshift/cluster-version-operator/pull/555
tests:
  fires:
    - condition: Deployment/openshift-machine-api/machine-api-operator ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "machine-api-operator-6d9f7c8b5-" is forbidden: unable to validate against any security context constraint: []'
      title: &title No security context constraint admits machine-api-operator
      severity: critical
    - name: retries that have backed off
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "openshift-machine-api/machine-api-operator-6d9f7c8b5" failed with pods "machine-api-operator-6d9f7c8b5-" is forbidden: unable to validate against any security context constraint: []'
      from: 48m
      every: 1000s
      title: *title
      severity: critical
    - log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 event.go:291] "Event occurred" object="openshift-machine-api/machine-api-operator-6d9f7c8b5" kind="ReplicaSet" apiVersion="apps/v1" type="Warning" reason="FailedCreate" message="Error creating: pods \"machine-api-operator-6d9f7c8b5-\" is forbidden: unable to validate against any security context constraint: []"'
      title: *title
    - &event
      event: ReplicaSet/openshift-demo/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider "restricted-v2": Forbidden: not usable by user or serviceaccount]'
      title: No security context constraint admits widget
    - {<<: *event, event: DaemonSet/openshift-demo/widget, text: 'Error creating: pods "widget-" is forbidden: no SecurityContextConstraints found in cluster'}
    - {<<: *event, text: 'Error creating: pods "widget-5d8f7c9b6-" is forbidden: no SecurityContextConstraintsProvider available to validate pod request'}
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: unable to validate against any security context constraint: []'
      title: No security context constraint admits agent
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: unable to validate against any security context constraint: []" logger="UnhandledError"'
      title: No security context constraint admits agent
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: unable to validate against any security context constraint: []'
      title: No security context constraint admits db
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: unable to validate against any security context constraint: []" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: No security context constraint admits db
    - name: a Job, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 job_controller.go:590] syncing job: pods "sweep-" is forbidden: unable to validate against any security context constraint: []'
      title: No security context constraint admits sweep
    - name: "4.12"
      event: ReplicaSet/openshift-demo/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "widget-5d8f7c9b6-" is forbidden: no SecurityContextConstraints found in namespace openshift-demo'
  quiet:
    - {<<: *event, name: the first minutes of an install, from: 4m}
    - <<: *event
      name: a constraint was tried
      text: 'Error creating: pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used]'
