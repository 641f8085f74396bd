id: kubelet-disk-pressure
severity: warning
title: Disk space is running out on {nodes}
brief: disk pressure
component: Node / Kubelet
match:
  - {kind: Node, condition: DiskPressure=True}
  - in: [kubelet, events/Node, events/Pod, conditions/Pod]
    any:
      - "kubelet has disk pressure"
      - "NodeHasDiskPressure"
      - "The node was low on resource: ephemeral-storage"
      - "The node was low on resource: inodes"
      - "The node had condition: [DiskPressure"
      - "eviction manager: attempting to reclaim ephemeral-storage"
      - 'Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
      - 'Eviction manager: attempting to reclaim" resourceName="inodes"'
    subject: node
resolved_when: {seen: [NodeHasNoDiskPressure]}
breaks: [room, disk]
explanation: >-
  The filesystem that holds images, logs and emptyDirs is short of space or inodes. The kubelet evicts
  pods and admits no new ones until some is free.
next_steps:
  - "Find what fills it: `oc debug node/{node} -- chroot /host du -xh -d 3 -t 1G /var`"
  - "Check inodes too: `oc debug node/{node} -- chroot /host df -i /var`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
tests:
  fires:
    - {condition: Node/demo-master-0 DiskPressure=True, reason: KubeletHasDiskPressure, text: kubelet has disk pressure}
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: NodeHasDiskPressure, text: "Node demo-master-0 status is now: NodeHasDiskPressure"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: "The node was low on resource: ephemeral-storage. Threshold quantity: 19Gi, available: 11Gi."}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Evicted, text: "The node was low on resource: inodes. "}
    - {name: before 4.12, log: kubelet, text: "I0305 10:20:07.482139    2210 eviction_manager.go:330] eviction manager: attempting to reclaim ephemeral-storage"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 eviction_manager.go:369] "Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'I0305 10:20:07.482139    2210 eviction_manager.go:369] "Eviction manager: attempting to reclaim" resourceName="inodes"'}
    - objects:
        - kind: Pod
          metadata: {namespace: openshift-demo, name: widget-0, creationTimestamp: $now-2m}
          spec: {nodeName: demo-master-0}
          status: {phase: Failed, reason: Evicted, message: "Pod was rejected: The node had condition: [DiskPressure]. "}
  quiet:
    - {event: Node/demo-master-0, reason: NodeHasNoDiskPressure, text: "Node demo-master-0 status is now: NodeHasNoDiskPressure"}
    - {name: a pod over its own limit, event: Pod/openshift-demo/widget-0, reason: Evicted, text: "Pod ephemeral local storage usage exceeds the total limit of containers 1Gi. "}
