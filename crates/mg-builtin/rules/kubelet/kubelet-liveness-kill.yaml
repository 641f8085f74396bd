id: kubelet-liveness-kill
severity: warning
title: "{owner} is restarted again and again for failing its {probe} probe{in_container|}: {error}"
brief: "{owner} failing its probe"
component: "{operator_component}"
match:
  - in: [events/Pod, kubelet]
    any: ["Container <container> failed <probe> probe, will be restarted"]
    subject: pod
    # One kill shows in both the journal and an event.
    distinct: {of: minute, at_least: 3}
    within: 1h
  # Events are throttled, so the last recorded kill can be old while the loop goes on.
  - kind: Pod
    each: status.containerStatuses
    when: >-
      item.?state.?waiting.?reason.orValue('') == 'CrashLoopBackOff'
      && item.?lastState.?terminated.?exitCode.orValue(1) in [0, 137, 143] && item.?lastState.?terminated.?reason.orValue('') != 'OOMKilled'
    since: >-
      object.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: lastState.terminated.exitCode
    set: {container: item.name}
    last_words: true
    supporting: true
group_by: [subject, container]
# Five minutes of back-off, and then the time that the probe allows.
resolved_when: {quiet_for: 12m}
breaks: pods
caused_by:
  - {rule: kubelet-probe-timeout, same: subject}
  - {rule: net-node-pods-unreachable, same: subject}
explanation: >-
  The container did not exit by itself: the kubelet ended it because its probe kept failing. Either the
  program hangs or starts more slowly than the probe allows, or its node is too slow to answer.
next_steps:
  - "Read how the probe failed: `oc describe pod -n {namespace} {pod}`"
  - "See what it was doing: `oc logs -n {namespace} {pod} -c {container} --previous --tail 50`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_manager.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Killing, text: &killed "Container widget failed liveness probe, will be restarted", every: 6m}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Killing, text: "Container widget failed startup probe, will be restarted", every: 6m, until: 6m}
    - {name: 4.12 to 5.0, log: kubelet, every: 6m, text: 'I0305 10:20:07.482139    2210 kuberuntime_manager.go:1027] "Message for Container of pod" containerName="widget" pod="openshift-demo/widget-0" containerMessage="Container widget failed liveness probe, will be restarted"'}
  quiet:
    - {name: once, event: Pod/openshift-demo/widget-0, reason: Killing, text: *killed, from: 0s}
