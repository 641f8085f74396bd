id: kernel-hung-task
severity: warning
title: "{task} hung in the kernel on {node} for over {seconds} seconds"
brief: a hung task
component: RHCOS
match:
  in: kernel
  any: ["task <task>:<pid> blocked for more than <seconds> seconds"]
group_by: [node]
# The kernel stops reporting these after the first ten.
resolved_when: {quiet_for: 1h}
breaks: host
causes:
  - {rule: kubelet-pleg-unhealthy, same: node, within: 5m, outlasts: true}
  - {rule: kubelet-cri-timeout, same: node, within: 5m, outlasts: true}
  - {rule: crio-name-reserved, same: node, within: 5m, outlasts: true}
  - {rule: kubelet-kill-pod-failed, same: node, within: 5m, outlasts: true}
explanation: >-
  A process waited for minutes in a call that cannot be interrupted, nearly always for a disk or a network
  filesystem. Whatever else touches that storage hangs too, and cannot be killed.
next_steps:
  - "Find the filesystem or driver in the call trace: `ssh core@{node} journalctl -k | grep -A 25 'blocked for more'`"
  - Check the latency of that storage, and the path to it.
sources:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
  - https://github.com/kubernetes/kubernetes/issues/50878
known_issues:
  - id: COS-2705
    url: https://issues.redhat.com/browse/COS-2705
    summary: A kernel regression causes high load and I/O wait, and processes stop responding.
    fixed_in: [4.11.59, 4.12.53]
    affects_from: [4.11.58, 4.12.49]
tests:
  fires:
    - {log: kernel, text: "INFO: task crio:2177 blocked for more than 120 seconds.", every: 2m, title: crio hung in the kernel on demo-master-0 for over 120 seconds}
    - {log: kernel, text: "INFO: task kworker/u16:2:311 blocked for more than 122 seconds.", from: 20m, until: 20m}
  quiet:
    - {log: kernel, text: '"echo 0 > /proc/sys/kernel/hung_task_timeout_secs" disables this message.'}
