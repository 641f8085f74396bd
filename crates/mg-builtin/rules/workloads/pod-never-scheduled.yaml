id: pod-never-scheduled
severity: critical
role: symptom
scope: platform
title: No scheduler has looked at {subjects}
brief: pods never scheduled
component: kube-scheduler
match:
  # A scheduler answers in seconds, with a node or with a condition that says why not.
  kind: Pod
  when: >-
    !object.?spec.?nodeName.hasValue() && object.?spec.?schedulerName.orValue('') == 'default-scheduler'
    && !object.?status.?conditions.hasValue() && !has(object.metadata.deletionTimestamp)
  since: object.metadata.creationTimestamp
  evidence: status.phase
  for: 3m
breaks: pods
needs: [api, scheduler]
caused_by:
  - {rule: kcm-lease-lock-error, in: &scheduler [openshift-kube-scheduler]}
  - {rule: kcm-credentials-refused, in: *scheduler}
  - {rule: kcm-permission-denied, in: *scheduler}
  - {rule: kcm-node-status-unknown, in: [control-plane]}
explanation: >-
  These pods have neither a node nor a reason for having none, so the scheduler is not working.
  Running pods are not affected, but no new one can start.
next_steps:
  - "Check the scheduler's pods: `oc get pods -n openshift-kube-scheduler -o wide`"
settled_by: The logs of kube-scheduler.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/schedule_one.go
tests:
  fires:
    - objects:
        - &pod
          kind: Pod
          metadata: {namespace: shop, name: web-0, creationTimestamp: $now-5m}
          spec: {schedulerName: default-scheduler}
          status: {phase: Pending}
      title: No scheduler has looked at web-0
  quiet:
    - {name: another scheduler's, objects: [{<<: *pod, spec: {schedulerName: batch}}]}
    - {name: refused, objects: [{<<: *pod, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False"}]}}]}
