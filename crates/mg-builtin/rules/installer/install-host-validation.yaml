id: install-host-validation
severity: warning
title: "The hosts do not pass the agent-based installer's checks: {error}"
brief: failed host checks
component: Installer / Agent based installation
match:
  - in: installer
    any: ['re:due to following failing validation\(s\): (?<error>.+)\)']
  - in: installer
    any: ["Host <host> validation: <error>"]
    with: &warning ["level=warning", "WARN"]
  - in: installer
    any: ["Cluster validation: <error>"]
    with: *warning
# The installer says it once, and then only if it changes.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Cluster is ready for install", "Install complete!"]}
breaks: bootstrap
explanation: >-
  The install does not start until every host and the cluster's settings pass their checks, and the
  log shows no start. Some checks fail in the first minutes of every install, until the hosts have
  found each other and the time. One that passes later is logged again at the info level.
next_steps:
  - "List the checks and how they changed: `grep validation .openshift_install.log`"
  - "Mend the host, or correct agent-config.yaml or install-config.yaml and boot the hosts from a new image."
sources:
  - https://github.com/openshift/installer/issues/10105
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=warning msg=Host demo-0: updated status from discovering to insufficient (Host cannot be installed due to following failing validation(s): No connectivity to the majority of hosts)'
      title: 'The hosts do not pass the agent-based installer''s checks: No connectivity to the majority of hosts'
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=warning msg=Cluster validation: The cluster has hosts that are not ready to install.
        level=warning msg=Host demo-0 validation: Host does not belong to machine network CIDRs
      title: 'The hosts do not pass the agent-based installer''s checks: Host does not belong to machine network CIDRs'
  quiet:
    - name: a check that passes
      log: installer
      from: 1m
      until: 1m
      text: 'level=info msg=Host demo-0 validation: Host NTP is synced'
    - name: the install started
      log: installer
      from: 1m
      until: 1m
      text: |
        level=warning msg=Host demo-0 validation: Host couldn't synchronize with any NTP server
        level=info msg=Cluster is ready for install
