id: kubelet-post-start-hook-failed
severity: warning
title: The postStart hook of {subjects} fails, so the container is killed at each start
brief: a failing postStart hook
component: "{operator_component}"
match:
  in: [events/Pod, kubelet]
  any: ["FailedPostStartHook: ", '"Failed to execute PostStartHook"']
  subject: pod
  distinct: {of: minute, at_least: 3}
  within: 20m
group_by: [owner]
resolved_when: {healthy: true}
breaks: pods
explanation: >-
  The kubelet ends a container whose hook fails, so the container's own log can end without an error.
  From 4.13 the event does not hold the hook's output, and only the kubelet's journal tells why it failed.
next_steps:
  - "Read the hook's error: `oc adm node-logs {node} -u kubelet --grep 'PostStartHook|lifecycle hook'`"
  - "Read the hook: `oc get pod -n {namespace} {pod} -o jsonpath='{.spec.containers[*].lifecycle}'`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_container.go
tests:
  fires:
    - {name: "4.12", event: Pod/openshift-demo/widget-0, reason: FailedPostStartHook, text: 'Exec lifecycle hook ([/bin/register]) for Container "widget" in Pod "widget-0_openshift-demo(3f1c)" failed'}
    - {name: 4.13 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedPostStartHook, text: PostStartHook failed}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kuberuntime_container.go:329] "Failed to execute PostStartHook" err="command ''/bin/register'' exited with 1: " pod="openshift-demo/widget-0"'}
  quiet:
    - {name: once, event: Pod/openshift-demo/widget-0, reason: FailedPostStartHook, text: PostStartHook failed, from: 0s}
