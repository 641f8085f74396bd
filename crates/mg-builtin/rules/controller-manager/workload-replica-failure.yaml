id: workload-replica-failure
severity: warning
role: wrapper
title: "{owner} cannot create pods: {error}"
brief: "{owner} short of pods"
component: "{operator_component}"
match:
  - &refused
    in: conditions
    any: ["ReplicaFailure=True FailedCreate: <error>", "FailedCreate: Error creating: <error>", "FailedCreate: create Pod <created> failed error: <error>"]
    # These have rules of their own, which name the workload too.
    unless:
      - security context constraint
      - SecurityContextConstraints
      - openshift.io/sa.scc.uid-range
      - pre-allocated uid annotation
      - " quota: "
      - violates PodSecurity
      - error looking up service account
      - because it is being terminated
    for: 2m
  - {<<: *refused, in: events}
  # As soon as kcm-webhook-failed counts it.
  - {<<: *refused, with: ["no endpoints available for service"], for: 1m}
group_by: [owner]
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
causes:
  - {rule: kcm-deployment-stalled, same: owner}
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
    - {event: StatefulSet/shop/db, reason: FailedCreate, text: 'create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: no PriorityClass with name urgent was found'}
  quiet:
    - {<<: *condition, name: another rule knows it, text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: []'}
    - name: its namespace is being deleted
      event: ReplicaSet/shop/web-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "web-5d8f7c9b6-" is forbidden: unable to create new content in namespace shop because it is being terminated'
