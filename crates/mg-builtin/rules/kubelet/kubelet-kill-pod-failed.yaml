id: kubelet-kill-pod-failed
severity: warning
role: wrapper
title: "{pod|A pod} on {node} cannot be stopped: {error}"
brief: pods that cannot stop
component: Node / CRI-O
match:
  - &named
    in: [events/Pod, kubelet]
    any: ["error killing pod: ", 'skipping" err="failed to "KillPodSandbox"', 'skipping" err="failed to "KillContainer"']
    capture: [' failed (<operation>): <error>"" pod=', ' desc = <error>"" pod=', '.go:<line>] <error>', "error killing pod: <error>"]
    unless: [openshift-must-gather]
    subject: pod
    # Usual for a moment while a node shuts down.
    at_least: 3
    for: 9m
  # This line has neither the pod nor the error.
  - {<<: *named, any: ["Failed to stop sandbox"]}
group_by: [node]
resolved_when: {quiet_for: 6m}
breaks: eviction
needs: [runtime, pod-network, eviction]
explanation: >-
  The runtime cannot end a container or take down its network, so the pod stays Terminating and holds
  up any drain. Usually a process hangs on storage, or the network plugin fails to clean up.
next_steps:
  - "Look for blocked processes, in state D: `oc debug node/{node} -- chroot /host ps -eo state,pid,wchan,cmd`"
  - "Read the runtime's side: `oc adm node-logs {node} -u crio --tail 200`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedKillPod, text: &stuck 'error killing pod: failed to "KillContainer" for "widget" with KillContainerError: "rpc error: code = DeadlineExceeded desc = context deadline exceeded"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kuberuntime_manager.go:1479] "Failed to stop sandbox" podSandboxID={"Type":"cri-o","ID":"9be2"}'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"KillPodSandbox\" for \"widget\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to unmount the network namespace: device or resource busy\"" pod="openshift-demo/widget-0" podUID="3f1c"', title: "widget-0 on demo-master-0 cannot be stopped: failed to unmount the network namespace: device or resource busy"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"KillContainer\" for \"widget\" with KillContainerError: \"rpc error: code = DeadlineExceeded desc = context deadline exceeded\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
  quiet:
    - {name: in a shutdown, event: Pod/openshift-demo/widget-0, reason: FailedKillPod, text: *stuck, from: 1m}
