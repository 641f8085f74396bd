id: workload-replica-failure
severity: warning
role: wrapper
title: "{owner} cannot create pods: {error}"
brief: "{owner} short of pods"
component: "{operator_component}"
match:
  - &refused
    in: conditions
    any:
      - "ReplicaFailure=True FailedCreate: <error>"
      - "FailedCreate: Error creating: <error>"
      - "FailedCreate: Error creating job: <error>"
      - "FailedCreate: create <created> failed error: <error>"
      - "FailedCreate: Create <created> failed error: <error>"
    # These have rules of their own, which name the workload too.
    unless:
      - security context constraint
      - SecurityContextConstraints
      - openshift.io/sa.scc.
      - pre-allocated uid annotation
      - " quota: "
      - violates PodSecurity
      - error looking up service account
      - because it is being terminated
    for: 2m
  - {<<: *refused, in: events}
  # As soon as kcm-webhook-failed counts it.
  - {<<: *refused, with: ["no endpoints available for service"], for: 1m}
  # In the controller manager's log, the subject is the workload that the line names.
  - &logged
    <<: *refused
    in: kube-controller-manager
    any: ['" is forbidden: <error>', '" denied the request: <error>']
    with: ['ync "<namespace>/<workload>" failed with pods "', 'ync "<namespace>/<workload>" failed with admission webhook']
    subject: {kind: ReplicaSet, namespace: "{namespace}", name: "{workload}"}
    for: 8m
  - <<: *logged
    with: ['err="<namespace>/<workload> failed with : ', '^<namespace>/<workload> failed with : ']
    subject: {kind: DaemonSet, namespace: "{namespace}", name: "{workload}"}
  - <<: *logged
    with: ["syncing StatefulSet <namespace>/<workload>, requeuing", 'syncing StatefulSet, requeuing"<fields> key="<namespace>/<workload>"']
    subject: {kind: StatefulSet, namespace: "{namespace}", name: "{workload}"}
group_by: [owner]
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
breaks: pods
explanation: >-
  The API server refuses the pods that {owner} asks for. They never exist, so no pod shows as
  Pending or failing, and the error here is the only trace.
next_steps:
  - "Read the whole refusal: `oc get events -n {namespace} --field-selector reason=FailedCreate`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/replicaset/replica_set_utils.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/controller_utils.go
tests:
  fires:
    - &condition
      condition: Deployment/openshift-demo/widget ReplicaFailure=True
      reason: FailedCreate
      text: 'admission webhook "policy.example.test" denied the request: image is not signed'
      title: 'widget cannot create pods: admission webhook "policy.example.test" denied the request: image is not signed'
    - {event: DaemonSet/shop/agent, reason: FailedCreate, text: 'Error creating: pods "agent-" is forbidden: no PriorityClass with name urgent was found'}
    - {name: 4.12 to 4.21, event: StatefulSet/shop/db, reason: FailedCreate, text: 'create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: no PriorityClass with name urgent was found'}
    - name: from 4.22
      event: StatefulSet/shop/db
      reason: FailedCreate
      text: 'Create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: no PriorityClass with name urgent was found'
    - name: a claim, 4.12 to 4.21
      event: StatefulSet/shop/db
      reason: FailedCreate
      text: 'create Claim data-db-0 for Pod db-0 in StatefulSet db failed error: PersistentVolumeClaim "data-db-0" is invalid: spec.accessModes: Required value'
    - name: a CronJob, 4.12 to 5.0
      event: CronJob/shop/sweep
      reason: FailedCreate
      text: 'Error creating job: admission webhook "policy.example.test" denied the request: no owner label'
    - name: a ReplicaSet, 4.12 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "shop/web-5d8f7c9b6" failed with admission webhook "policy.example.test" denied the request: image is not signed'
      title: "web cannot create pods: image is not signed"
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: no PriorityClass with name urgent was found'
      title: "agent cannot create pods: no PriorityClass with name urgent was found"
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: no PriorityClass with name urgent was found" logger="UnhandledError"'
      title: "agent cannot create pods: no PriorityClass with name urgent was found"
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: no PriorityClass with name urgent was found'
      title: "db cannot create pods: no PriorityClass with name urgent was found"
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: no PriorityClass with name urgent was found" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: "db cannot create pods: no PriorityClass with name urgent was found"
  quiet:
    - {<<: *condition, name: another rule knows it, text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: []'}
    - name: its namespace is being deleted
      event: ReplicaSet/shop/web-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "web-5d8f7c9b6-" is forbidden: unable to create new content in namespace shop because it is being terminated'
