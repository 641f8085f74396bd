id: systemd-unit-failed
severity: critical
role: wrapper
title: "{unit|A unit} fails on {node}: {error}"
brief: "{unit|a unit} failing"
component: RHCOS
match:
  # The script's own words tell more than its exit status, so they come first.
  - {in: bootkube, any: &absent [": command not found"], capture: &command [": line <line>: <error>"], set: {unit: bootkube}}
  - {in: release-image, any: *absent, capture: *command, set: {unit: release-image}}
  # These restart by themselves, and a first boot often needs a second try.
  - &looping
    in: journals
    any: &failed ["<unit>.service: Main process exited, code=<code>, status=<status>", "<unit>.service: Failed with result '<result>'"]
    with: [kubelet.service, crio.service, ovs-configuration.service, ovs-vswitchd.service, nodeip-configuration.service, NetworkManager.service, machine-config-daemon-firstboot.service]
    unless: [status=0/, status=15/TERM, "result 'signal'"]
    capture: &how [".service: <error>"]
    last_words: true
    at_least: 5
    within: 10m
    for: 40s
  - <<: *looping
    any:
      - "<unit>.service: Scheduled restart job, restart counter is at <restarts>."
      - "<unit>.service: Scheduled restart job immediately on client request, restart counter is at <restarts>."
    where: restarts >= 5
    at_least: 1
    for: 0s
  # These run once a boot, and the kubelet waits for them.
  - <<: *looping
    with:
      - ovs-configuration.service
      - nodeip-configuration.service
      - nmstate-configuration.service
      - machine-config-daemon-firstboot.service
      - crio-wipe.service
      - kubelet-auto-node-size.service
      - node-valid-hostname.service
      - kubelet-nodename.service
      - kubelet-providerid.service
      - wait-for-primary-ip.service
    at_least: 1
    for: 0s
    severity: warning
  # systemd has given up.
  - {<<: *looping, any: ["<unit>.service: Start request repeated too quickly"], at_least: 1, for: 0s}
  # bootkube restarts routinely while it waits for the control plane.
  - {in: [bootkube, systemd], any: *failed, with: [bootkube.service], capture: *how, at_least: 5, for: 20m, severity: warning}
  - in: [bootkube, release-image, systemd]
    any: ["<unit>.service: Main process exited, code=exited, status=127/"]
    with: [bootkube.service, release-image.service]
    capture: *how
group_by: [node, unit]
caused_by:
  - {rule: net-gateway-setup-failed, same: node}
causes:
  - {rule: kubelet-runtime-down, same: node}
  - {rule: kubelet-pleg-unhealthy, same: node}
  - {rule: systemd-dependency-failed, same: node, outlasts: true}
  - {rule: kcm-node-status-unknown, same: node, outlasts: true}
explanation: >-
  A service that the node needs ends in failure. systemd records only how it ended; the reason is in the
  service's own last lines before that.
next_steps:
  - "Read its last lines: `ssh core@{node} journalctl -b -u {unit} -n 100`"
  - "See what else failed: `ssh core@{node} systemctl --failed`"
sources:
  - https://github.com/okd-project/okd/issues/2175
  - https://github.com/okd-project/okd/issues/2264
known_issues:
  - id: CORENET-6419
    url: https://issues.redhat.com/browse/CORENET-6419
    summary: The nmstate unit can fail, which keeps a host from joining.
    fixed_in: [4.16.50, 4.17.41, 4.18.25, 4.19.14]
    affects_from: [4.16.46, 4.17.38, 4.18.22, 4.19.8]
    mentions: ["nmstate"]
tests:
  fires:
    - {log: crio, text: "crio.service: Main process exited, code=exited, status=1/FAILURE", title: "crio fails on demo-master-0: Main process exited, code=exited, status=1/FAILURE"}
    - {log: kubelet, text: &once "kubelet.service: Failed with result 'exit-code'."}
    - {log: kubelet, text: "kubelet.service: Scheduled restart job, restart counter is at 212.", from: 0s}
    - {log: ovs-configuration, text: "ovs-configuration.service: Failed with result 'exit-code'.", from: 0s}
    - {log: bootkube, text: &bootkube "bootkube.service: Failed with result 'exit-code'."}
    - {log: bootkube, text: "bootkube.service: Main process exited, code=exited, status=127/n/a", from: 0s}
    - {log: bootkube, text: "/usr/local/bin/bootkube.sh: line 81: oc: command not found", title: "bootkube fails on demo-master-0: oc: command not found"}
    - {log: release-image, text: "/usr/local/bin/release-image-download.sh: line 30: podman: command not found"}
    - {name: "4.22", log: systemd, text: "node-valid-hostname.service: Failed with result 'timeout'.", from: 0s}
    - {log: crio, text: "crio.service: Start request repeated too quickly.", from: 0s}
    - {name: a newer systemd, log: crio, text: "crio.service: Scheduled restart job immediately on client request, restart counter is at 279.", from: 0s}
  quiet:
    - {name: the second try worked, log: kubelet, text: *once, from: 0s}
    - {log: kubelet, text: "kubelet.service: Scheduled restart job, restart counter is at 1.", from: 0s}
    - {log: bootkube, text: *bootkube, from: 5m}
    - {name: ended by its own reboot, log: machine-config-daemon-firstboot, text: "machine-config-daemon-firstboot.service: Main process exited, code=killed, status=15/TERM"}
    - {log: systemd, text: "dnf-makecache.service: Failed with result 'exit-code'."}
