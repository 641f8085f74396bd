id: kcm-deployment-stalled
severity: warning
role: symptom
title: The rollout of Deployment {namespace}/{name} passed its deadline
brief: "{name} not rolling out"
component: "{operator_component}"
match:
  - {in: conditions/Deployment, any: ["Progressing=False ProgressDeadlineExceeded", "has timed out progressing."]}
  # Alone, this is part of many rollouts.
  - {in: conditions/Deployment, any: ["Deployment does not have minimum availability."], supporting: true}
group_by: [owner]
needs: pods
explanation: >-
  Its new pods did not become ready in the time that the Deployment allows. The reason lies with
  those pods or, if there are none, with whatever refuses to create them.
next_steps:
  - "Look for a ReplicaFailure condition: `oc describe deployment {name} -n {namespace}`"
  - "Otherwise see what its pods wait for: `oc get pods -n {namespace} -o wide`"
settled_by: The pods and events of namespace {namespace}.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/deployment/progress.go
tests:
  fires:
    - condition: Deployment/openshift-demo/widget Progressing=False
      reason: ProgressDeadlineExceeded
      text: ReplicaSet "widget-5d8f7c9b6" has timed out progressing.
      and: [&unavailable {condition: Deployment/openshift-demo/widget Available=False, reason: MinimumReplicasUnavailable, text: Deployment does not have minimum availability., from: 2m}]
      title: The rollout of Deployment openshift-demo/widget passed its deadline
  quiet:
    - *unavailable
