id: systemd-exec-failed
severity: critical
title: "systemd cannot run {unit} on {nodes}: {error}"
brief: "{unit} not executable"
component: RHCOS
match:
  - in: journals
    any:
      - "<unit>.service: Failed at step EXEC spawning <error>"
      - "<unit>.service: Failed to locate executable <error>"
      - "<unit>.service: Failed to load environment files: <error>"
    with: &needed [kubelet.service, crio.service, ovs-, ovsdb-server, NetworkManager.service, nodeip-configuration, machine-config-daemon, bootkube, release-image]
  - {in: journals, any: ["<unit>.service: <what> exited, code=exited, status=203/EXEC"], with: *needed, set: {error: "its program is missing or may not be run"}}
  - {in: kernel, any: ["is not valid (left unmapped)"], supporting: true}
breaks: kubelet
caused_by:
  - {rule: mco-os-update-failed, same: node, outlasts: true}
  - {rule: bootstrap-release-image-pull}
causes:
  - {rule: systemd-unit-failed, same: node}
  - {rule: kcm-node-status-unknown, same: node, outlasts: true}
  - {rule: install-api-timeout}
explanation: >-
  The program never started, so it has no log of its own. If the file is missing, the node has not booted
  the cluster's OS image. If permission is denied after an update, the loaded SELinux policy may lack the file's type.
  A missing environment file was to be written by an earlier unit, such as kubelet-auto-node-size.
next_steps:
  - "Check the booted image: `ssh core@{node} rpm-ostree status`"
  - "Look for a locally changed SELinux policy: `ssh core@{node} sudo ostree admin config-diff | grep selinux`"
sources:
  - https://github.com/okd-project/okd/issues/848
  - https://github.com/okd-project/okd/issues/1270
tests:
  fires:
    - log: kubelet
      text: "kubelet.service: Failed at step EXEC spawning /usr/bin/hyperkube: No such file or directory"
      title: "systemd cannot run kubelet on demo-master-0: /usr/bin/hyperkube: No such file or directory"
    - {log: kubelet, text: "kubelet.service: Failed to locate executable /usr/bin/hyperkube: Permission denied"}
    - {log: kubelet, text: "kubelet.service: Main process exited, code=exited, status=203/EXEC"}
    - {log: kubelet, text: "kubelet.service: Failed to load environment files: No such file or directory"}
  quiet:
    - {log: systemd, text: "site-motd.service: Failed at step EXEC spawning /usr/local/bin/motd: No such file or directory"}
