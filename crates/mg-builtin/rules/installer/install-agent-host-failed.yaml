id: install-agent-host-failed
severity: critical
title: "Host {host} failed to install: {error}"
brief: a host that failed to install
component: Installer / Agent based installation
match:
  in: installer
  any:
    - 're:Host (?<host>[^ ]+): updated status from [a-z-]+ to (error|installing-pending-user-action) \((?<error>.+)\)'
    - "Host: <host>, reached installation stage Failed: <error>"
  # The other hosts follow the one that failed.
  unless: ["part of a cluster that failed to install"]
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "luster bootstrap is complete"]}
breaks: bootstrap
explanation: >-
  The agent on this host could not write the system to its disk, or the host did not come back from
  that disk in time. A host that boots the installation image again has the wrong boot order.
next_steps:
  - "Look at the host's console. If it still runs the agent, collect its logs and analyze them: `ssh core@{host} agent-gather -O > agent-gather.tar.xz`"
sources:
  - https://github.com/openshift/assisted-service/blob/master/internal/host/common.go
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=warning msg=Host demo-0: updated status from installing-in-progress to error (Failed - the disk /dev/sda is busy)'
      title: 'Host demo-0 failed to install: Failed - the disk /dev/sda is busy'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=info msg=Host: demo-0, reached installation stage Failed: the disk /dev/sda is busy'
      title: 'Host demo-0 failed to install: the disk /dev/sda is busy'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=info msg=Host demo-0: updated status from known to preparing-for-installation (Host finished successfully to prepare for installation)'
