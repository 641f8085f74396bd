id: kcm-scc-denied
severity: critical
title: "{owner} asks for more than its constraints allow: {detail|see the evidence}"
brief: "{owner} not admitted"
component: "{operator_component}"
match:
  # An operator often creates a workload a little before the role that lets it run.
  - &refused
    in: conditions
    any:
      - "unable to validate against any security context constraint: <list>Invalid value: "
      - "unable to validate against any security context constraint: <list>Required value"
      - "unable to validate against any security context constraint: <list>Unsupported value"
      - "unable to validate against any security context constraint: <list>Forbidden: seccomp"
    capture: ['re:(?<detail>[\w./]+(?:\[\d+\][\w.]*)*: (?:(?:Invalid|Required|Unsupported) value|Forbidden: seccomp)(?:\[[^\]]*\]|[^,\[\]])*)']
    for: 5m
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
explanation: >-
  Every security context constraint that its service account may use rejects something in the pod,
  so no pod is created. For a part of the platform, suspect that a default constraint or its role
  binding was edited.
next_steps:
  - "See which constraint would admit it: `oc get {kind} {name} -n {namespace} -o yaml | oc adm policy scc-subject-review -f -`"
  - "Changes the cluster: remove the rejected field, or let the service account use a constraint that allows it."
sources:
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
  - https://github.com/F5Networks/f5-ipam-controller/issues/150
tests:
  fires:
    - &condition
      condition: Deployment/openshift-demo/widget ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, spec.containers[0].securityContext.runAsUser: Invalid value: 1200: must be in the ranges: [1000650000, 1000659999]]'
    - event: DaemonSet/shop/agent
      reason: FailedCreate
      text: 'Error creating: pods "agent-" is forbidden: unable to validate against any security context constraint: [spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used]'
      title: 'agent asks for more than its constraints allow: spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used'
      severity: warning
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "shop/web-5d8f7c9b6" failed with pods "web-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [pod.metadata.annotations.seccomp.security.alpha.kubernetes.io/pod: Forbidden: seccomp may not be set]'
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: unable to validate against any security context constraint: [spec.hostPID: Invalid value: true: Host PID is not allowed to be used]'
      title: "agent asks for more than its constraints allow: spec.hostPID: Invalid value: true: Host PID is not allowed to be used"
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: unable to validate against any security context constraint: [spec.hostPID: Invalid value: true: Host PID is not allowed to be used]" logger="UnhandledError"'
      title: "agent asks for more than its constraints allow: spec.hostPID: Invalid value: true: Host PID is not allowed to be used"
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: unable to validate against any security context constraint: [spec.hostPID: Invalid value: true: Host PID is not allowed to be used]'
      title: "db asks for more than its constraints allow: spec.hostPID: Invalid value: true: Host PID is not allowed to be used"
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: unable to validate against any security context constraint: [spec.hostPID: Invalid value: true: Host PID is not allowed to be used]" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: "db asks for more than its constraints allow: spec.hostPID: Invalid value: true: Host PID is not allowed to be used"
    - name: a Job, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 job_controller.go:590] syncing job: pods "sweep-" is forbidden: unable to validate against any security context constraint: [spec.hostPID: Invalid value: true: Host PID is not allowed to be used]'
      title: "sweep asks for more than its constraints allow: spec.hostPID: Invalid value: true: Host PID is not allowed to be used"
  quiet:
    - {<<: *condition, name: none was tried, text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: []'}
