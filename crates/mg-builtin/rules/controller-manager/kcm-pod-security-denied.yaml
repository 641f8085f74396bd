id: kcm-pod-security-denied
severity: critical
title: "Pod security level {level} refuses the pods of {owner}: {error}"
brief: "{owner} not admitted"
component: "{operator_component}"
match:
  # The labels of a new namespace take a moment to follow its constraints.
  - &refused
    in: conditions
    any: ['violates PodSecurity "<level>": <error>']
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
  Namespace {namespace} enforces a pod security level that these pods do not meet, so none is
  created.
next_steps:
  - "See the pod-security.kubernetes.io/enforce label: `oc get namespace {namespace} --show-labels`"
  - "Changes the cluster: correct the pod's security context, or lower the level of the namespace."
sources:
  - https://github.com/kubernetes/pod-security-admission/blob/master/admission/admission.go
tests:
  fires:
    - event: ReplicaSet/openshift-demo/widget-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "widget-5d8f7c9b6-x2x9q" is forbidden: violates PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'
      title: "Pod security level restricted:latest refuses the pods of widget: host namespaces (hostNetwork=true)"
    - condition: Deployment/shop/web ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "web-5d8f7c9b6-x2x9q" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "data")'
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:587] "Unhandled Error" err="sync \"shop/web-5d8f7c9b6\" failed with pods \"web-5d8f7c9b6-x2x9q\" is forbidden: violates PodSecurity \"baseline:latest\": host namespaces (hostPID=true)" logger="UnhandledError"'
      title: "Pod security level baseline:latest refuses the pods of web: host namespaces (hostPID=true)"
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: violates PodSecurity "baseline:latest": privileged'
      title: "Pod security level baseline:latest refuses the pods of agent: privileged"
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: violates PodSecurity \"baseline:latest\": privileged" logger="UnhandledError"'
      title: "Pod security level baseline:latest refuses the pods of agent: privileged"
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: violates PodSecurity "baseline:latest": privileged'
      title: "Pod security level baseline:latest refuses the pods of db: privileged"
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: violates PodSecurity \"baseline:latest\": privileged" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: "Pod security level baseline:latest refuses the pods of db: privileged"
    - name: a Job, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 job_controller.go:590] syncing job: pods "sweep-" is forbidden: violates PodSecurity "baseline:latest": privileged'
      title: "Pod security level baseline:latest refuses the pods of sweep: privileged"
  quiet:
    - {name: only a warning, log: kube-controller-manager, text: 'W0305 10:20:07.482139       1 warnings.go:70] would violate PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'}
