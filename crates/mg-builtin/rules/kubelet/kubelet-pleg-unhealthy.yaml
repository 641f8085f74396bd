id: kubelet-pleg-unhealthy
severity: critical
title: The kubelet on {nodes} cannot list its containers (PLEG is not healthy)
brief: an unhealthy PLEG
component: Node / CRI-O
match:
  - {in: conditions/Node, any: &stale ["pleg was last seen active <elapsed> ago"]}
  - {in: kubelet, any: *stale, severity: warning}
  - {in: kubelet, any: *stale, for: 3m}
  # Normal in the first seconds of a kubelet.
  - {in: [kubelet, conditions/Node], any: ["pleg has yet to be successful"], at_least: 10, within: 10m, for: 3m}
  - in: conditions/ClusterOperator
    any: ['re:node "(?<node>[^"]+)" not ready since [^"(]+ because KubeletNotReady \([^"]*pleg was last seen active']
    subject: node
# An overloaded node flaps, with three minutes between its complaints.
resolved_when: {quiet_for: 5m}
breaks: nodes
needs: [host, runtime]
caused_by:
  - {rule: kubelet-cri-timeout, same: node, within: 5m}
  - {rule: crio-name-reserved, same: node, within: 5m}
  - {rule: kubelet-system-oom, same: node, within: 5m, outlasts: true}
causes:
  - {rule: operator-master-not-ready}
explanation: >-
  For three minutes CRI-O has not finished listing the containers, so the kubelet stops managing pods
  and marks the node NotReady. The usual reasons are a slow disk, exhausted CPU or memory, or one
  container that hangs in the kernel.
next_steps:
  - "See what CRI-O was doing: `oc adm node-logs {node} -u crio --tail 200`"
  - "Look for load and blocked processes: `ssh core@{node} 'uptime; free -m; ps -eo state,pid,cmd | grep ^D'`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/pleg/generic.go
tests:
  fires:
    - condition: Node/demo-master-0 Ready=False
      reason: KubeletNotReady
      text: "PLEG is not healthy: pleg was last seen active 7m12.4s ago; threshold is 3m0s"
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:2345] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s"', from: 0s}
    - {name: before 4.12, log: kubelet, text: "I0305 10:20:07.482139    2210 kubelet.go:1858] skipping pod synchronization - PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s"}
    - {name: 4.12 to 5.0, log: kubelet, text: &young 'E0305 10:20:07.482139    2210 kubelet.go:2345] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"'}
    - condition: ClusterOperator/etcd Degraded=True
      text: 'NodeControllerDegraded: The master nodes not ready: node "demo-master-1" not ready since 2025-03-05 10:20:07 +0000 UTC because KubeletNotReady (PLEG is not healthy: pleg was last seen active 4m1s ago; threshold is 3m0s)'
  quiet:
    - {name: at start, log: kubelet, text: *young, from: 20s}
