id: kubelet-pid-pressure
severity: warning
title: Process ids are running out on {nodes}
brief: PID pressure
component: Node / Kubelet
match:
  - {kind: Node, condition: PIDPressure=True}
  - in: [kubelet, events/Node, events/Pod, conditions/Pod]
    any:
      - "kubelet has insufficient PID available"
      - "NodeHasInsufficientPID"
      - "The node was low on resource: pids"
      - "The node had condition: [PIDPressure"
      - 'Eviction manager: attempting to reclaim" resourceName="pids"'
    subject: node
resolved_when: {seen: [NodeHasSufficientPID]}
breaks: [room, host]
causes:
  - {rule: crio-container-create-failed, same: node}
explanation: >-
  Some pod leaks threads or leaves zombie processes behind. When no ids are left, nothing on the node
  can start a process, not even a probe.
next_steps:
  - "Find the process with the most threads: `oc debug node/{node} -- chroot /host ps -eo nlwp,pid,cmd --sort -nlwp`"
  - "Changes the cluster: set `podPidsLimit` in a KubeletConfig, which reboots the pool's nodes."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
tests:
  fires:
    - {condition: Node/demo-master-0 PIDPressure=True, reason: KubeletHasInsufficientPID, text: kubelet has insufficient PID available}
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: NodeHasInsufficientPID, text: "Node demo-master-0 status is now: NodeHasInsufficientPID"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: "The node was low on resource: pids. "}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 eviction_manager.go:369] "Eviction manager: attempting to reclaim" resourceName="pids"'}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: 'The node had condition: [PIDPressure]. '}
  quiet:
    - {condition: Node/demo-master-0 PIDPressure=False, reason: KubeletHasSufficientPID, text: kubelet has sufficient PID available}
