id: systemd-dependency-failed
severity: critical
title: The kubelet on {nodes} was not started, because a unit that it needs failed
brief: a kubelet never started
component: RHCOS
match:
  in: [kubelet, systemd]
  any:
    - "Dependency failed for Kubernetes Kubelet"
    - "Job kubelet.service/start failed with result 'dependency'"
resolved_when:
  never_by_quiet: true
  seen: ["Started Kubernetes Kubelet", "Started kubelet.service", "Successfully registered node"]
caused_by:
  - {rule: net-gateway-setup-failed, same: node, within: 5m, outlasts: true}
causes:
  - {rule: kcm-node-status-unknown, same: node}
explanation: >-
  systemd never launched the kubelet, and does not try again, so the kubelet has logged nothing about it.
  The unit that failed is most often crio, crio-wipe or one that sets up the network.
next_steps:
  - "Find the unit: `ssh core@{node} systemctl --failed`"
  - "Start with the runtime: `ssh core@{node} journalctl -b -u crio -u crio-wipe`"
sources:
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
  quiet:
    - {log: systemd, text: "Dependency failed for Network Manager Wait Online."}
