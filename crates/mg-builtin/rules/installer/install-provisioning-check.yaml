id: install-provisioning-check
severity: critical
role: wrapper
title: "The platform cannot host the install config: {error}"
brief: a failed provisioning check
component: Installer / openshift-installer
match:
  in: installer
  any:
    - 'failed to generate asset "Platform Provisioning Check": <error>'
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
explanation: >-
  Before it creates anything, the installer checks the install config against the platform, and that
  check failed. The error names the field at fault.
next_steps:
  - "Correct that field in install-config.yaml, and run the installer again in an empty directory."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/platformprovisioncheck.go
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Provisioning Check": platform.vsphere.network: Invalid value: "segment-9": could not find the network'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: the check runs
      text: "level=debug msg=Generating Platform Provisioning Check..."
