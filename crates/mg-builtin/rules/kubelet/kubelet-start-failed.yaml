id: kubelet-start-failed
severity: critical
title: "The kubelet on {nodes} exits at start: {error}"
brief: a kubelet that cannot start
component: Node / Kubelet
match:
  in: kubelet
  any:
    - "failed to run Kubelet: "
    - "Failed to run kubelet"
    - "Failed to start ContainerManager"
    - "Failed to start cAdvisor"
    - "unning with swap on is not supported"
    - "could not restore state from checkpoint"
  # systemd tries again every ten seconds, and a first boot often needs a second try.
  at_least: 3
  for: 30s
resolved_when: {quiet_for: 3m}
causes:
  - {rule: systemd-unit-failed, same: node}
  - {rule: kcm-node-status-unknown, same: node}
  - {rule: kubelet-node-not-ready, same: node}
explanation: >-
  The kubelet stops on a fatal error each time that systemd starts it, so the node runs no new pods
  and reports nothing. This mostly follows a change to its configuration. An error about a checkpoint
  means that the CPU or memory manager's policy changed and its old state file remains.
next_steps:
  - "Read its last start: `ssh core@{node} journalctl -b -u kubelet -n 100`"
  - "Find the latest change: `oc get kubeletconfig,machineconfig --sort-by .metadata.creationTimestamp`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubelet/app/server.go
  - https://github.com/okd-project/okd/issues/1798
tests:
  fires:
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 server.go:204] "Failed to run kubelet" err="failed to load Kubelet config file /etc/kubernetes/kubelet.conf"'}
    - {log: kubelet, text: &once 'E0305 10:20:07.482139    2210 kubelet.go:1566] "Failed to start ContainerManager" err="failed to get rootfs info: unable to find data in memory cache"'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1547] "Failed to start cAdvisor" err="inotify_init: too many open files"'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 cpu_manager.go:224] "Could not initialize checkpoint manager, please drain node and remove policy state file" err="could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\""'}
  quiet:
    - {name: the second try worked, log: kubelet, text: *once, from: 0s}
