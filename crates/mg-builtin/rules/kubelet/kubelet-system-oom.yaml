id: kubelet-system-oom
severity: warning
title: The kernel killed {process|a process} on {nodes} for lack of memory
brief: an out-of-memory kill
component: Node / Kubelet
match:
  - in: &places [events/Node, kubelet]
    any: &oom ["System OOM encountered", "Got sys oom event"]
    with:
      - 're:victim process: (kubelet|crio|etcd|kube-apiserver|ovs-vswitchd),'
      - 're:ProcessName"?:"?(kubelet|crio|etcd|kube-apiserver|ovs-vswitchd)[" ]'
    capture: &victim ["victim process: <process>, pid", '"ProcessName":"<process>"', "ProcessName:<process> TimeOfDeath"]
    severity: critical
  - {in: *places, any: *oom, capture: *victim}
resolved_when: {quiet_for: 30m}
breaks: host
causes:
  - {rule: kcm-node-status-unknown, same: node, within: 5m, outlasts: true}
explanation: >-
  Memory ran out faster than the kubelet could evict pods, so the kernel chose a victim. The victim
  is not always the process that used the memory.
next_steps:
  - "Read the kernel's report, which lists every process: `oc adm node-logs {node} --grep 'oom-kill|Killed process'`"
  - "Compare the pods' limits with the node's memory: `oc describe node {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/oom/oom_watcher_linux.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: SystemOOM, text: "System OOM encountered, victim process: java, pid: 41877", severity: warning}
    - {name: 4.12 to 5.0, event: Node/demo-master-0, reason: SystemOOM, text: "System OOM encountered, victim process: etcd, pid: 3121", severity: critical, title: The kernel killed etcd on demo-master-0 for lack of memory}
    - {name: before 4.12, event: Node/demo-master-0, reason: SystemOOM, text: System OOM encountered}
    - {name: the journal with the event as JSON, log: kubelet, text: 'I0305 10:20:07.482139    2210 oom_watcher_linux.go:84] "Got sys oom event" event={"Pid":3121,"ProcessName":"crio","TimeOfDeath":"2025-03-05T10:20:07Z","ContainerName":"/","VictimContainerName":"/"}', severity: critical, title: The kernel killed crio on demo-master-0 for lack of memory}
    - {name: "4.12", log: kubelet, text: 'I0305 10:20:07.482139    2210 oom_watcher_linux.go:76] "Got sys oom event" event=&{Pid:41877 ProcessName:java TimeOfDeath:2025-03-05 10:20:07 +0000 UTC ContainerName:/ VictimContainerName:/}', severity: warning, title: The kernel killed java on demo-master-0 for lack of memory}
  quiet:
    - {log: kubelet, text: 'I0305 10:20:07.482139    2210 server.go:488] "Failed to ApplyOOMScoreAdj" err="write /proc/self/oom_score_adj: permission denied"'}
