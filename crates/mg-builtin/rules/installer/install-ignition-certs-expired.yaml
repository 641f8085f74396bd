id: install-ignition-certs-expired
severity: warning
title: The Ignition files hold certificates that have expired
brief: expired Ignition certificates
component: Installer / openshift-installer
match:
  in: installer
  any:
    - "Bootstrap Ignition-Config Certificate <file> expired at "
    - "Bootstrap Ignition-Config: <number> certificates expired"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "It is now safe to remove the bootstrap resources"]}
breaks: bootstrap
causes:
  - {rule: generic-x509-expired}
explanation: >-
  The install reuses assets that were generated more than about a day ago, and their short-lived
  certificates have run out. The installer only warns, but hosts that boot from these files will
  very likely not form a cluster.
next_steps:
  - "Generate all assets again in an empty directory, and boot the hosts from the new files within a day."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/ignition/bootstrap/common.go
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: "level=warning msg=Bootstrap Ignition-Config Certificate aggregator-ca.crt expired at 2024-03-04T10:20:07Z."
    - log: installer
      from: 1m
      until: 1m
      text: "level=warning msg=Bootstrap Ignition-Config: 7 certificates expired. Installation attempts with the created Ignition-Configs will possibly fail."
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it is loaded
      text: "level=debug msg=Loading Bootstrap Ignition Config..."
