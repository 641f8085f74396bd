id: process-limit-reached
severity: warning
title: "{subjects} cannot start another thread or process"
brief: no more threads
component: Node / Kubelet
match:
  in: anywhere
  any:
    - "failed to create new OS thread (have <threads> already; errno=11)"
    - "pthread_create failed: Resource temporarily unavailable"
    - "fork: retry: Resource temporarily unavailable"
    - "fork/exec <program>: resource temporarily unavailable"
    - "OutOfMemoryError: unable to create native thread"
    - "OutOfMemoryError: unable to create new native thread"
group_by: [node]
breaks: host
explanation: >-
  Threads count against a limit on process ids, which is 4096 for each pod unless a KubeletConfig changes
  it. If one pod says this, it leaks threads or leaves zombies behind. If the kubelet or CRI-O does, the
  whole node has run out.
next_steps:
  - "Find the process with the most threads: `oc debug node/{node} -- chroot /host ps -eo nlwp,pid,cmd --sort -nlwp`"
  - "See which cgroup is at its limit: `oc adm node-logs {node} --grep 'fork rejected'`"
sources:
  - https://github.com/kubernetes/kubernetes/issues/79466
  - https://github.com/openshift/origin/issues/24360
  - https://github.com/openshift/machine-config-operator/blob/main/templates/worker/01-worker-kubelet/_base/files/kubelet.yaml
tests:
  fires:
    - {log: openshift-demo/widget-0/widget, text: "runtime: failed to create new OS thread (have 4096 already; errno=11)", title: widget-0 cannot start another thread or process}
    - {log: kubelet, text: "runtime/cgo: pthread_create failed: Resource temporarily unavailable"}
    - {log: openshift-demo/widget, text: "bash: fork: retry: Resource temporarily unavailable"}
    - {event: Pod/shop/web-0, reason: FailedMount, text: "mount failed: fork/exec /usr/bin/mount: resource temporarily unavailable"}
    - {log: shop/web, text: "java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached"}
    - {log: shop/web, text: "java.lang.OutOfMemoryError: unable to create new native thread"}
  quiet:
    - {name: a lock that is held, log: openshift-demo/widget, text: "flock /run/widget.lock: resource temporarily unavailable"}
