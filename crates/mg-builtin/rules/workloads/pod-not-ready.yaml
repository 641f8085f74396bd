id: pod-not-ready
severity: warning
role: wrapper
title: "{owner} is running but not ready: {error}"
brief: "{owner} not ready"
component: "{operator_component}"
match:
  # A guard pod only mirrors the readiness of a static pod, and a container that keeps restarting is crashing.
  kind: Pod
  each: status.containerStatuses
  when: >-
    !item.?ready.orValue(true) && item.?state.?running.hasValue() && !has(object.metadata.deletionTimestamp)
    && !object.metadata.name.contains('-guard-')
    && now - timestamp(item.state.running.?startedAt.orValue('2000-01-01T00:00:00Z')) > duration('5m')
  since: >-
    object.status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
  evidence: name
  last_words: true
  for: 10m
group_by: [owner, container]
breaks: pods
needs: nodes
explanation: >-
  The container has not crashed, but it fails its readiness probe, so its Services send it nothing and
  its rollout waits. Its last error, if it logged one, is the best lead.
next_steps:
  - "Read the end of its log: `oc logs -n {namespace} {pod} -c {container} --tail 50`"
  - "See what the probe reports: `oc describe pod -n {namespace} {pod}`"
settled_by: The container's log, and the events of its pod.
sources:
  - https://kubernetes.io/docs/concepts/configuration/liveness-readiness-startup-probes/
tests:
  fires:
    - log: openshift-demo/widget-0/widget
      text: "E0305 10:20:07.482301       1 main.go:44] sprocket table is locked by another writer"
      objects:
        - &unready
          kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0}
          spec: {nodeName: demo-master-0}
          status:
            phase: Running
            conditions: [{type: Ready, status: "False", lastTransitionTime: $now-40m}]
            containerStatuses: &running [{name: widget, ready: false, state: {running: {startedAt: $now-2h}}}]
      title: "widget-0 is running but not ready: sprocket table is locked by another writer"
    - objects: [*unready]
      title: widget-0 is running but not ready
  quiet:
    - name: only for a minute
      objects:
        - {<<: *unready, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: $now-1m}], containerStatuses: *running}}
