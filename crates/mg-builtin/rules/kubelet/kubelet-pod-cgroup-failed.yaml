id: kubelet-pod-cgroup-failed
severity: warning
title: "The kubelet on {node} cannot create cgroups for pods: {error}"
brief: pods without cgroups
component: Node / Kubelet
match:
  in: [events/Pod, kubelet]
  any: ["unable to ensure pod container exists: <error>", " cgroups exist and are correctly applied: <error>"]
  subject: pod
  at_least: 3
  for: 3m
group_by: [node]
resolved_when: {healthy: true, quiet_for: 5m}
explanation: >-
  The kubelet has systemd make a slice for each pod before it starts. A timeout means that systemd or
  D-Bus is overloaded or hangs. A lack of memory or space means that the kernel is out of cgroups.
next_steps:
  - "See whether systemd answers: `ssh core@{node} systemctl list-jobs`"
  - "Count the cgroups: `ssh core@{node} cat /proc/cgroups`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodContainer, text: &slice "unable to ensure pod container exists: failed to create container for [kubepods burstable pod3f1c] : Timeout waiting for systemd to create kubepods-burstable-pod3f1c.slice"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to ensure that the pod: 3f1c cgroups exist and are correctly applied: mkdir /sys/fs/cgroup/kubepods.slice/pod3f1c: cannot allocate memory" pod="openshift-demo/widget-0"'}
  quiet:
    - {name: while systemd reloads, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodContainer, text: *slice, from: 40s}
