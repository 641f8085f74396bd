id: kubelet-crashloop
severity: critical
role: wrapper
title: "{owner} keeps crashing{in_container|}: {error}"
brief: "{owner} crashing"
component: "{operator_component}"
match:
  # Between two back-offs the container is running or has just ended.
  - &failing
    kind: Pod
    each: status.containerStatuses
    when: &crashing >-
      (item.?state.?waiting.?reason.orValue('') == 'CrashLoopBackOff'
        || item.?restartCount.orValue(0) >= 5 && !item.?ready.orValue(false)
          && item.?lastState.?terminated.?exitCode.orValue(0) != 0 && item.?state.?terminated.?exitCode.orValue(1) != 0
          && now - timestamp(item.lastState.terminated.?finishedAt.orValue('2000-01-01T00:00:00Z')) < duration('15m'))
      && object.?status.?phase.orValue('') != 'Failed' && !has(object.metadata.deletionTimestamp)
    since: &unready >-
      object.?status.?conditions.orValue([]).filter(c, c.type == 'Ready' && has(c.lastTransitionTime)).map(c, c.lastTransitionTime)[?0].orValue('')
    evidence: state.waiting.reason
    last_words: true
    set: &restarts {restarts: item.?restartCount.orValue(0), service_namespace: object.metadata.namespace}
    where: restarts >= 3
  - {<<: *failing, each: status.initContainerStatuses}
  # A first or second crash can be part of a start.
  - {<<: *failing, where: restarts < 3, for: 5m}
  - {<<: *failing, each: status.initContainerStatuses, where: restarts < 3, for: 5m}
  - &backoff
    in: [kubelet, events/Pod]
    any:
      - "restarting failed container=<container> pod=<pod>"
      - "Back-off restarting failed container"
    subject: pod
    at_least: 3
    for: 10m
    severity: warning
  # Less time will do without a break. A program that fails in each of two API outages has one.
  - {<<: *backoff, distinct: {of: minute, at_least: 8}, within: 10m, for: 8m}
group_by: [owner, container]
resolved_when: {healthy: true}
breaks: pods
explanation: >-
  The container exits soon after each start, and the kubelet waits up to five minutes before the
  next. Its last error, quoted here, is the best lead to the cause.
next_steps:
  - "Read the end of its last run: `oc logs -n {namespace} {pod} -c {container} --previous --tail 50`"
  - "Check its exit code and events: `oc describe pod -n {namespace} {pod}`"
settled_by: The container's previous log, which this input does not have.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_manager.go
known_issues:
  - id: CONSOLE-4762
    url: https://issues.redhat.com/browse/CONSOLE-4762
    summary: The console crashes if its configuration names a plugin that does not exist.
    fixed_in: [4.19.14]
    affects_from: [4.19.7]
    mentions: ["openshift-console"]
  - id: MON-4619
    url: https://redhat.atlassian.net/browse/MON-4619
    summary: kube-state-metrics crashes on a CronJob that sets a time zone.
    fixed_in: [4.20.32, 4.21.27, 4.22.8]
    affects_from: [4.20.29, 4.21.24, 4.22.0]
    mentions: ["kube-state-metrics"]
  - id: AUTH-550
    url: https://issues.redhat.com/browse/AUTH-550
    summary: The OAuth server crashes if an identity provider's name has a space in it.
    fixed_in: [4.17.4]
    affects_from: [4.17.0]
    mentions: ["oauth-openshift"]
  - id: SDN-4013
    url: https://issues.redhat.com/browse/SDN-4013
    summary: OVN-Kubernetes crashes on a cluster that was converted to dual stack.
    fixed_in: [4.12.5]
    affects_from: [4.12.1]
    mentions: ["ovnkube"]
tests:
  fires:
    - name: with its last error
      log: openshift-demo/widget-0/widget
      previous: true
      text: |
        I0305 10:20:07.482139       1 main.go:31] starting
        E0305 10:20:07.482301       1 main.go:44] sprocket table is corrupt at row 7
      from: 2m
      until: 2m
      objects:
        - kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0, creationTimestamp: $now-2h}
          status:
            phase: Running
            conditions: [{type: Ready, status: "False", lastTransitionTime: $now-2m}]
            containerStatuses:
              - name: widget
                restartCount: 9
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: $now-2m}}
      title: "widget-0 keeps crashing in widget: sprocket table is corrupt at row 7"
    - name: killed in the midst of its work
      log: openshift-demo/widget-0/widget
      previous: true
      text: I0305 10:20:07.482139       1 main.go:31] loading sprockets
      objects:
        - kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0}
          status:
            containerStatuses:
              - {name: widget, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137}}}
      title: "widget-0 keeps crashing in widget: it was killed (exit code 137)"
    - waiting: openshift-demo/widget-0/widget
      reason: CrashLoopBackOff
      text: back-off 5m0s restarting failed container=widget pod=widget-0_openshift-demo(3f1c)
    - log: kubelet
      text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=widget pod=widget-0_openshift-demo(3f1c)\"" pod="openshift-demo/widget-0"'
    - {name: "4.12", event: Pod/openshift-demo/widget-0, reason: BackOff, text: Back-off restarting failed container, from: 9m}
    - {name: 4.13 to 5.0, event: Pod/openshift-demo/widget-0, reason: BackOff, text: 'Back-off restarting failed container widget in pod widget-0_openshift-demo(3f1c)'}
  quiet:
    - name: a few restarts during an install
      log: kubelet
      text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="back-off 10s restarting failed container=widget pod=widget-0_openshift-demo(3f1c)"'
      from: 2m
