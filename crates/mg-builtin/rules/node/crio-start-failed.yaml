id: crio-start-failed
severity: critical
title: "CRI-O on {nodes} exits at start: {error}"
brief: CRI-O unable to start
component: Node / CRI-O
match:
  in: crio
  any: ['level=fatal msg="<error>']
  # systemd tries again every ten seconds.
  at_least: 3
  for: 20s
resolved_when: {quiet_for: 3m}
breaks: runtime
needs: disk
causes:
  - {rule: systemd-unit-failed, same: node}
  - {rule: systemd-dependency-failed, same: node}
  - {rule: kubelet-start-failed, same: node}
explanation: >-
  CRI-O stops on a fatal error each time that systemd starts it, and the kubelet cannot work without it.
  This mostly follows a change to a ContainerRuntimeConfig, a file in /etc/crio or the registries'
  configuration. An error about its storage means a full or damaged disk.
next_steps:
  - "Read its last start: `ssh core@{node} journalctl -b -u crio -n 100`"
  - "Find the latest change: `oc get containerruntimeconfig,machineconfig --sort-by .metadata.creationTimestamp`"
sources:
  - https://github.com/cri-o/cri-o/blob/main/cmd/crio/main.go
  - https://github.com/cri-o/cri-o/blob/main/pkg/config/config.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: crio
      text: &invalid 'time="2025-03-05T10:20:07Z" level=fatal msg="validating runtime config: invalid monitor_path: no such file or directory"'
      title: "CRI-O on demo-master-0 exits at start: validating runtime config: invalid monitor_path: no such file or directory"
  quiet:
    - {name: the second try worked, log: crio, text: *invalid, from: 0s}
