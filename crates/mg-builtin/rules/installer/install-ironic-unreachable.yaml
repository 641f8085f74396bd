id: install-ironic-unreachable
severity: critical
title: The installer cannot reach Ironic on the bootstrap host
brief: an unreachable Ironic
component: Installer / OpenShift on Bare Metal IPI
match:
  in: installer
  any:
    - "could not contact Ironic API: "
    - "could not contact API: timeout reached"
    - "Unable to the reach provisioning service"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
needs: egress
caused_by:
  - {rule: bootstrap-release-image-pull}
causes:
  - {rule: install-infrastructure-failed}
explanation: >-
  Ironic runs on the bootstrap VM and starts the control-plane hosts, so none was started. Its
  containers did not come up, often because an image could not be downloaded, or the installer's
  host has no route to it.
next_steps:
  - "On the bootstrap host, check the containers and their downloads: `sudo podman ps -a`, `journalctl -u ironic`"
  - "Check that no proxy or firewall stands between the installer's host and port 6385 there."
sources:
  - https://github.com/openshift/installer/issues/5500
  - https://github.com/openshift/installer/issues/6084
  - https://github.com/openshift/installer/issues/2231
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: could not contact Ironic API: timeout reached"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: could not contact API: timeout reached"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Unable to the reach provisioning service. This failure can be caused by incorrect network/proxy settings"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=debug msg=Waiting for Ironic API..."
