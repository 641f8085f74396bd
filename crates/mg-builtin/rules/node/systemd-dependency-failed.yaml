id: systemd-dependency-failed
severity: critical
title: "{unit} on {nodes} was not started, because a unit that it needs failed"
brief: "{unit} never started"
component: RHCOS
match:
  - in: journals
    any:
      - "Dependency failed for Kubernetes Kubelet"
      - "Dependency failed for kubelet.service"
      - "Job kubelet.service/start failed with result 'dependency'"
    set: {unit: The kubelet}
  # One failure passes along a chain of units, which makes one finding.
  - in: journals
    any: &skipped ["Job <unit>/start failed with result 'dependency'", 're:Dependency failed for (?<unit>[^\n]*[^.\s])']
    with:
      - 're:Job (crio|kubelet-dependencies|openvswitch|ovs-|nodeip-|nmstate-|machine-config-daemon-|bootkube|release-image|local-fs|var[-.])'
      - 're:failed for (Container Runtime Interface|Dependencies necessary|Open vSwitch|Configures OVS|Writes IP address)'
      - 're:failed for (crio|kubelet-dependencies|ovs-|nodeip-|machine-config-daemon-|bootkube|release-image)'
      - 're:failed for (Machine Config Daemon|Bootstrap a Kubernetes|Download the OpenShift|Local File Systems|/var)'
  # The node can do without the others.
  - {in: journals, any: *skipped, severity: info}
resolved_when:
  healthy: true
  never_by_quiet: true
  seen: ["Started Kubernetes Kubelet", "Started kubelet.service", "Successfully registered node", "Started Bootstrap a Kubernetes cluster", "Started bootkube.service"]
breaks: kubelet
caused_by:
  - {rule: net-gateway-setup-failed, same: node, within: 5m, outlasts: true}
explanation: >-
  systemd never launched it, and does not try again even if the other unit recovers, so it has logged
  nothing about it. The first unit that failed in that boot is the cause: most often a mount, crio,
  crio-wipe or one that sets up the network.
next_steps:
  - "Find the unit: `ssh core@{node} systemctl --failed`"
  - "Start with the runtime: `ssh core@{node} journalctl -b -u crio -u crio-wipe`"
sources:
  - https://github.com/openshift/machine-config-operator/issues/6545
  - https://github.com/okd-project/okd/issues/779
  - https://github.com/kubernetes/kubernetes/issues/118607
tests:
  fires:
    - {log: kubelet, text: &failed "Dependency failed for Kubernetes Kubelet.", until: 90m}
    - {log: kubelet, text: "kubelet.service: Job kubelet.service/start failed with result 'dependency'."}
    - name: a later start worked
      log: kubelet
      text: *failed
      until: 90m
      and: [{log: kubelet, text: Started Kubernetes Kubelet., from: 60m, until: 60m}]
      state: resolved
    - {log: bootkube, text: "Dependency failed for Bootstrap a Kubernetes cluster.", title: "Bootstrap a Kubernetes cluster on demo-master-0 was not started, because a unit that it needs failed"}
    - {log: systemd, text: "kubelet-dependencies.target: Job kubelet-dependencies.target/start failed with result 'dependency'."}
    - {log: crio, text: "Dependency failed for Container Runtime Interface for OCI (CRI-O)."}
    - {log: systemd, text: "site-backup.service: Job site-backup.service/start failed with result 'dependency'.", severity: info}
    - {name: a newer systemd, log: kubelet, text: Dependency failed for kubelet.service - Kubernetes Kubelet.}
    - {name: a newer systemd, log: crio, text: "Dependency failed for crio.service - Container Runtime Interface for OCI (CRI-O)."}
  quiet:
    - {log: systemd, text: "Dependency failed for Network Manager Wait Online."}
