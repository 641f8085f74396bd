id: kubelet-container-oomkilled
severity: warning
title: "{container} of {owner} was killed for lack of memory"
brief: "{owner} out of memory"
component: "{operator_component}"
match:
  # It stands between two tries: while it backs off, and for an hour after a kill if it restarts often.
  - &again
    kind: Pod
    each: status.containerStatuses
    when: >-
      item.?lastState.?terminated.?reason.orValue('') == 'OOMKilled' && object.status.?phase.orValue('') in ['Running', 'Pending'] && (
        item.?state.?waiting.?reason.orValue('') == 'CrashLoopBackOff'
        || item.?restartCount.orValue(0) >= 3 && now - timestamp(item.lastState.terminated.?finishedAt.orValue('2000-01-01T00:00:00Z')) < duration('1h'))
    since: >-
      object.status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: lastState.terminated.reason
    set: {container: item.name}
  - {<<: *again, each: status.initContainerStatuses}
  # One kill is minor.
  - {in: containers, any: ["OOMKilled: "], severity: info}
  - kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?terminated.?reason.orValue('') == 'OOMKilled' && item.?restartCount.orValue(0) >= 3
      && object.status.?phase.orValue('') == 'Running'
    evidence: state.terminated.reason
    set: {container: item.name}
group_by: [owner, container]
breaks: pods
explanation: >-
  The kernel ended the container, nearly always because it reached its own memory limit. If that keeps
  happening, the limit is too low for its work or the program leaks.
next_steps:
  - "See its limit: `oc describe pod -n {namespace} {pod}`"
  - "Compare with what it uses: `oc adm top pod -n {namespace} {pod} --containers`"
sources:
  - https://github.com/cri-o/cri-o/blob/main/server/container_status.go
tests:
  fires:
    - objects:
        - &pod
          kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0}
          spec: {nodeName: demo-master-0}
          status:
            phase: Running
            conditions: [{type: Ready, status: "False", lastTransitionTime: $now-90m}]
            containerStatuses:
              - {name: widget, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: &killed {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: $now-4m}}}
      title: widget of widget-0 was killed for lack of memory
    - name: running again, for now
      objects: [{<<: *pod, status: {phase: Running, containerStatuses: [{name: widget, ready: true, restartCount: 6, lastState: *killed}]}}]
    - name: just killed
      objects: [{<<: *pod, status: {phase: Running, containerStatuses: [{name: widget, restartCount: 6, state: *killed}]}}]
  quiet:
    - name: once
      objects: [{<<: *pod, status: {phase: Running, containerStatuses: [{name: widget, ready: true, restartCount: 1, lastState: *killed}]}}]
    - name: another SIGKILL
      objects: [{<<: *pod, status: {phase: Running, containerStatuses: [{name: widget, restartCount: 6, lastState: {terminated: {exitCode: 137, reason: Error, finishedAt: $now-4m}}}]}}]
