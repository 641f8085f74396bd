id: kubelet-start-failed
severity: critical
title: "The kubelet on {nodes} exits at start: {error}"
brief: a kubelet that cannot start
component: Node / Kubelet
match:
  in: kubelet
  any:
    - "failed to run Kubelet: "
    # Every Kubernetes program ends so. It is kept short, so that only a kubelet's own log counts.
    - '"command failed"'
    - "Failed to run kubelet"
    - "failed to validate kubelet configuration"
    - "failed to load kubelet config file"
    - "Failed to initialize internal modules"
    - "Failed to initialize CSINode after retrying"
    - "Failed to start ContainerManager"
    - "Failed to start cAdvisor"
    - "Failed to listen and serve"
    - "Failed to create listener for pod"
    - "unning with swap on is not supported"
    - "could not restore state from checkpoint"
  # The whole configuration follows the error in it.
  capture: ["kubelet configuration, error: <error>, path: "]
  # systemd tries again every ten seconds, and a first boot often needs a second try.
  at_least: 3
  for: 30s
resolved_when: {quiet_for: 3m}
breaks: kubelet
causes:
  - {rule: systemd-unit-failed, same: node}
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
known_issues:
  - id: OCPNODE-3245
    url: https://issues.redhat.com/browse/OCPNODE-3245
    summary: The SELinux relabelling that precedes the kubelet can fail.
    fixed_in: [4.18.13]
    affects_from: [4.18.0]
    mentions: ["restorecon"]
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"'}
    - {name: before 4.12, log: kubelet, text: 'E0305 10:20:07.482139    2210 server.go:204] "Failed to run kubelet" err="failed to load Kubelet config file /etc/kubernetes/kubelet.conf"'}
    - {name: 4.12 to 5.0, log: kubelet, text: &once 'E0305 10:20:07.482139    2210 kubelet.go:1566] "Failed to start ContainerManager" err="failed to get rootfs info: unable to find data in memory cache"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1547] "Failed to start cAdvisor" err="inotify_init: too many open files"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 cpu_manager.go:224] "Could not initialize checkpoint manager, please drain node and remove policy state file" err="could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\""'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: maxPods (--max-pods) -1 must not be a negative number, path: &TypeMeta{Kind:,APIVersion:,}"', title: "The kubelet on demo-master-0 exits at start: invalid configuration: maxPods (--max-pods) -1 must not be a negative number"}
    - {name: 4.15 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to load kubelet config file, path: /etc/kubernetes/kubelet.conf, error: kubelet config file \"/etc/kubernetes/kubelet.conf\" was empty"'}
    - {name: 4.15 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 run.go:72] "command failed" err="failed to merge kubelet configs: failed to load kubelet dropin file, path: /etc/openshift/kubelet.conf.d/10-site.conf, no apiVersion/kind"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1671] "Failed to initialize internal modules" err="error creating root directory: mkdir /var/lib/kubelet: read-only file system"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'F0305 10:20:07.482139    2210 csi_plugin.go:323] Failed to initialize CSINode after retrying: timed out waiting for the condition'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 server.go:199] "Failed to listen and serve" err="listen tcp 192.0.2.9:10250: bind: address already in use"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 server.go:262] "Failed to create listener for podResources endpoint" err="permission denied"'}
  quiet:
    - {name: the second try worked, log: kubelet, text: *once, from: 0s}
