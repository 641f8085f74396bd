id: kubelet-memory-pressure
severity: warning
title: Memory is running out on {nodes}
brief: memory pressure
component: Node / Kubelet
match:
  - {kind: Node, condition: MemoryPressure=True}
  - in: [kubelet, events/Node, events/Pod, conditions/Pod]
    any:
      - "kubelet has insufficient memory available"
      - "NodeHasInsufficientMemory"
      - "The node was low on resource: memory"
      - "The node had condition: [MemoryPressure"
      - "eviction manager: attempting to reclaim memory"
      - 'Eviction manager: attempting to reclaim" resourceName="memory"'
    subject: node
resolved_when: {seen: [NodeHasSufficientMemory]}
breaks: [room, host]
causes:
  - {rule: kubelet-system-oom, same: node, within: 5m}
  - {rule: kernel-oom-kill, same: node, within: 5m}
explanation: >-
  Free memory fell below the kubelet's threshold, so it evicts pods and refuses some new ones. If that
  does not help, the node slows down and the kernel starts to kill processes.
next_steps:
  - "Find the pods that use far more than they request: `oc adm top pods -A --sort-by memory`"
  - "Compare requests, limits and what is reserved for the system: `oc describe node {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
tests:
  fires:
    - {condition: Node/demo-master-0 MemoryPressure=True, reason: KubeletHasInsufficientMemory, text: kubelet has insufficient memory available}
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: NodeHasInsufficientMemory, text: "Node demo-master-0 status is now: NodeHasInsufficientMemory"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: &low "The node was low on resource: memory. Threshold quantity: 100Mi, available: 61Mi."}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: "The node had condition: [MemoryPressure]. "}
    - {name: before 4.12, log: kubelet, text: "I0305 10:20:07.482139    2210 eviction_manager.go:330] eviction manager: attempting to reclaim memory"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 eviction_manager.go:369] "Eviction manager: attempting to reclaim" resourceName="memory"'}
    - name: an evicted pod that lingers
      objects:
        - kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0, creationTimestamp: $now-2d}
          spec: {nodeName: demo-master-0}
          status: {phase: Failed, reason: Evicted, message: *low}
      state: resolved
  quiet:
    - {event: Node/demo-master-0, reason: NodeHasSufficientMemory, text: "Node demo-master-0 status is now: NodeHasSufficientMemory"}
