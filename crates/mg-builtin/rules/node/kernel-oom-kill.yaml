id: kernel-oom-kill
severity: warning
title: The kernel on {node} killed {process|a process} because {short|memory ran out}
brief: an out-of-memory kill
component: Node / Kubelet
match:
  - in: kernel
    any: ["oom-kill:constraint=CONSTRAINT_NONE", "Out of memory: Kill"]
    capture: &victim [",task=<process>,", "process <pid> (<process>)"]
    set: {short: the whole node ran out of memory}
    severity: critical
  # A container at its own limit is no fault of the node, and one such kill is minor.
  - &limit
    in: kernel
    any: ["Memory cgroup out of memory: Kill", "oom-kill:constraint=CONSTRAINT_MEMCG"]
    capture: *victim
    set: {short: its cgroup reached its memory limit}
    severity: info
  - {<<: *limit, distinct: {of: minute, at_least: 3}, within: 30m, severity: warning}
  # These do not tell which of the two it was.
  - &either {in: kernel, any: ["invoked oom-killer", "^Killed process <pid> (<process>) total-vm:"], severity: info}
  - {<<: *either, distinct: {of: minute, at_least: 3}, within: 30m, severity: warning}
group_by: [node]
resolved_when: {quiet_for: 30m}
causes:
  - {rule: kubelet-container-oomkilled, same: node}
  - {rule: kubelet-system-oom, same: node}
explanation: >-
  The kernel frees memory by ending the process that scores worst, which need not be the one that asked
  for more. A kill within a cgroup concerns that pod alone; one for the whole node endangers everything on it.
next_steps:
  - "Read the reports, whose cgroup paths hold the pod's UID: `oc adm node-logs {node} --grep oom-kill`"
  - "Find that pod: `oc get pods -A --field-selector spec.nodeName={node} -o custom-columns=Name:.metadata.name,UID:.metadata.uid`"
sources:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
  - https://github.com/kubernetes/node-problem-detector/issues/766
tests:
  fires:
    - log: kernel
      text: "oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),cpuset=/,mems_allowed=0,global_oom,task_memcg=/kubepods.slice,task=java,pid=41877,uid=1000"
      severity: critical
      title: The kernel on demo-master-0 killed java because the whole node ran out of memory
    - {log: kernel, text: "Out of memory: Killed process 41877 (java) total-vm:9126804kB, anon-rss:7340032kB", severity: critical}
    - {log: kernel, text: &cgroup "Memory cgroup out of memory: Killed process 41877 (java) total-vm:9126804kB, anon-rss:524288kB", severity: warning}
    - {log: kernel, text: "Memory cgroup out of memory: Kill process 41877 (java) score 1984 or sacrifice child", severity: warning}
    - {log: kernel, text: "oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),cpuset=/,mems_allowed=0,task=java,pid=41877,uid=1000", severity: warning}
    - {log: kernel, text: "java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=999"}
    - {log: kernel, text: "Killed process 41877 (java) total-vm:9126804kB, anon-rss:524288kB"}
  quiet:
    - {name: one container at its limit, log: kernel, text: *cgroup, from: 0s}
