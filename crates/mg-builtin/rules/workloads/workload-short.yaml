id: workload-short
severity: warning
role: symptom
title: "{kind} {namespace}/{name} has {ready} of {wanted} pods ready"
brief: "{name} short of pods"
component: "{operator_component}"
match:
  # Longer than a rollout's default deadline, and than the reboot of a node.
  {analyzer: workload-short, for: 15m}
group_by: [subject]
breaks: pods
needs: [pods, nodes]
caused_by:
  - {rule: kcm-webhook-failed, same: owner}
  - {rule: kcm-deployment-stalled, same: owner}
  - {rule: pod-stuck-creating, same: owner}
explanation: >-
  Some of its pods are missing or not ready. The reason lies with those pods and their nodes or, if
  there are none, with whatever refuses to create them.
next_steps:
  - "See what its pods wait for: `oc get pods -n {namespace} -o wide`"
  - "If pods are missing, read its events: `oc describe {kind} -n {namespace} {name}`"
settled_by: The pods and events of namespace {namespace}.
sources:
  - https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
tests:
  fires:
    - objects:
        - kind: Deployment
          metadata: &widget {namespace: openshift-demo, name: widget, creationTimestamp: $now-9h}
          spec: {replicas: 2}
          status: {readyReplicas: 1}
      title: Deployment openshift-demo/widget has 1 of 2 pods ready
    - objects: [{kind: StatefulSet, metadata: *widget, spec: {replicas: 2}, status: {replicas: 0}}]
    - objects:
        - &daemons {kind: DaemonSet, metadata: *widget, spec: {selector: {matchLabels: {app: widget}}}, status: {desiredNumberScheduled: 6, numberReady: 5}}
        - kind: Pod
          metadata: &pod {namespace: openshift-demo, name: widget-0, labels: {app: widget}}
          status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: $now-1h}]}
      title: DaemonSet openshift-demo/widget has 5 of 6 pods ready
  quiet:
    - name: a rollout from node to node
      objects:
        - *daemons
        - {kind: Pod, metadata: *pod, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: $now-1m}]}}
