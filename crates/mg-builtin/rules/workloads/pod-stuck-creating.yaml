id: pod-stuck-creating
severity: warning
role: symptom
title: Pod {namespace}/{pod} was scheduled, but has not started
brief: "{owner} not starting"
component: "{operator_component}"
match:
  # Any other reason for waiting has a rule of its own.
  kind: Pod
  when: >-
    object.?status.?phase.orValue('') == 'Pending' && !has(object.metadata.deletionTimestamp)
    && (has(object.status.containerStatuses) || object.?spec.?nodeName.orValue('') != '')
    && [object.status.?initContainerStatuses.orValue([]), object.status.?containerStatuses.orValue([])].all(list, list.all(c,
      c.?state.?waiting.?reason.orValue('PodInitializing') in ['ContainerCreating', 'PodInitializing'] && c.?restartCount.orValue(0) == 0))
  since: object.status.?startTime.orValue(object.metadata.?creationTimestamp.orValue(''))
  evidence: status.phase
  for: 10m
group_by: [owner]
needs: [nodes, pod-network, volumes]
caused_by:
  - {rule: "kubelet-mount-*", same: subject}
explanation: >-
  The pod has a node, but its containers do not run. It waits for its network, a volume, a slow image
  or an init container, and its events say which.
next_steps:
  - "Read its events: `oc describe pod -n {namespace} {pod}`"
settled_by: The pod's events, the logs of its init containers, and the kubelet journal of {node|its node}.
sources:
  - https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
tests:
  fires:
    - waiting: openshift-demo/widget-0/widget
      reason: ContainerCreating
      title: Pod openshift-demo/widget-0 was scheduled, but has not started
  quiet:
    - {waiting: openshift-demo/widget-0/widget, reason: ImagePullBackOff}
    - name: just created
      objects:
        - {kind: Pod, metadata: {namespace: openshift-demo, name: widget-0}, spec: {nodeName: demo-master-0}, status: {phase: Pending, startTime: $now-1m}}
