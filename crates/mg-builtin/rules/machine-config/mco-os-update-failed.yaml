id: mco-os-update-failed
severity: warning
role: wrapper
title: "The operating system of {nodes|a node} cannot be updated: {error}"
brief: a failed OS update
component: Machine Config Operator
match:
  - in: [conditions/Node, conditions/MachineConfigPool]
    any: &wordings
      - "error running rpm-ostree <arguments>: <error>"
      - "failed to update OS from local storage: <error>"
      - "failed to run pivot: <error>"
      - "ailed to update OS to "
      - "failed to execute rpm-ostree "
    capture: ["Node <node> is reporting: "]
    subject: node
  # A pull that fails once is tried again.
  - {in: [machine-config-daemon, machine-config-daemon-firstboot], any: *wordings, subject: node, at_least: 3, for: 5m}
resolved_when: {seen: ["initiating reboot: "]}
breaks: node-config
needs: [egress, disk]
caused_by:
  - {rule: kubelet-image-pull-unreachable, same: node}
explanation: >-
  rpm-ostree could not fetch or stage the new operating system image. The node still runs the old
  one, and may be left cordoned. The usual causes are the registry, the pull secret and a full disk.
next_steps:
  - "Read rpm-ostree's own account: `oc adm node-logs {node} -u rpm-ostreed`"
  - "Check for free space: `oc debug node/{node} -- chroot /host df -h /sysroot /boot`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/rpm-ostree.go
  - https://github.com/okd-project/okd/issues/459
known_issues:
  - id: OCPBUGS-7903
    url: https://github.com/openshift/machine-config-operator/pull/3572
    summary: The daemon starts the update again while its node is shutting down.
    fixed_in: [4.13.0]
    not_fixed_before: 2023-02-28
    error: ["signal: terminated"]
    mentions: ["rpm-ostree kargs"]
  - id: MCO-540
    url: https://issues.redhat.com/browse/MCO-540
    summary: The podman of a 4.1 boot image does not know a flag that the update uses.
    fixed_in: [4.12.9]
    affects_from: [4.12.0]
    error: ["unknown flag: --authfile"]
  - id: MCO-1896
    url: https://issues.redhat.com/browse/MCO-1896
    summary: A strict image policy refuses an operating system image that is already on the disk.
    fixed_in: [4.19.16, 4.20.1]
    affects_from: [4.19.12, 4.20.0]
    mentions: ["policy"]
  - id: COS-3357
    url: https://issues.redhat.com/browse/COS-3357
    summary: Nodes that were installed with 4.2 or earlier cannot take the new operating system.
    fixed_in: [4.19.5]
    affects_from: [4.19.0]
    mentions: ["grub"]
tests:
  fires:
    - log: machine-config-daemon
      text: "E0305 10:20:07.482139    2210 writer.go:226] Marking Degraded due to: failed to update OS to registry.example.test/os@sha256:3f1c : error running rpm-ostree rebase --experimental: error: Creating importer: manifest unknown"
      title: "The operating system of demo-master-0 cannot be updated: error: Creating importer: manifest unknown"
    - {log: machine-config-daemon, text: &retry "W0305 10:20:07.482139    2210 update.go:2431] Failed to update OS to registry.example.test/os@sha256:3f1c (will retry): exit status 1"}
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "failed to update OS from local storage: exit status 1"'}
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "failed to execute rpm-ostree [\"update\"] : exit status 1"'}
    - {condition: MachineConfigPool/worker NodeDegraded=True, text: 'Node demo-worker-0 is reporting: "failed to run pivot: failed to start machine-config-daemon-host.service: exit status 1"'}
  quiet:
    - {name: a retry, log: machine-config-daemon, text: *retry, from: 1m}
