id: systemd-unit-stopped
severity: critical
title: "{unit} was stopped on {node}, and not started again"
brief: "{unit} stopped"
component: Node / Kubelet
match:
  analyzer: unit-stopped
  # A reboot takes a few minutes.
  for: 2m
group_by: [node]
signals:
  unit-stopped:
    in: [kubelet, crio]
    any: [Stopped Kubernetes Kubelet, Stopped Container Runtime, Stopped kubelet.service, Stopped crio.service]
  unit-started:
    in: [kubelet, crio]
    any: [Starting Kubernetes Kubelet, Starting Container Runtime, Starting kubelet.service, Starting crio.service, Scheduled restart job]
breaks: kubelet
explanation: >-
  The service did not fail: systemd stopped it because a person, a script or a shutdown asked for that,
  and the node has not been Ready since. Stopping crio stops the kubelet too.
next_steps:
  - "If the host is up, see who stopped it: `ssh core@{node} journalctl -b --grep 'systemctl|Stopping'`"
  - "Changes the cluster: start it with `ssh core@{node} sudo systemctl start {unit}`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/worker/01-worker-kubelet/_base/units/kubelet.service.yaml
tests:
  fires:
    - <<: &stop {log: kubelet, text: Stopped Kubernetes Kubelet., from: 10m, until: 10m}
      and: [&silent {condition: Node/demo-master-0 Ready=Unknown, reason: NodeStatusUnknown, text: Kubelet stopped posting node status., from: 9m}]
      title: kubelet was stopped on demo-master-0, and not started again
    - {<<: *stop, log: crio, text: Stopped Container Runtime Interface for OCI (CRI-O)., and: [*silent]}
    - {<<: *stop, name: a newer systemd, text: Stopped kubelet.service - Kubernetes Kubelet., and: [*silent]}
  quiet:
    - {<<: *stop, name: a restart, and: [*silent, {log: kubelet, text: Starting Kubernetes Kubelet..., from: 9m59s, until: 9m59s}]}
    - {<<: *stop, name: an old journal of a Ready node, and: [{condition: Node/demo-master-0 Ready=True, text: kubelet is posting ready status, from: 5m}]}
