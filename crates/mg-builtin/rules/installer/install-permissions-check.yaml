id: install-permissions-check
severity: critical
title: The installer's credentials lack permissions
brief: missing install permissions
component: Installer / openshift-installer
match:
  - in: installer
    any: ['failed to generate asset "Platform Permissions Check"', "current credentials insufficient for performing cluster installation"]
  - {in: installer, any: ["Action not allowed with tested creds"], supporting: true}
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
explanation: >-
  The installer simulated the calls that it needs, and some were denied; it logs a warning for each
  such action. Organisation policies can make the simulation wrong. If the error speaks of
  throttling, just try again.
next_steps:
  - 'List the denied actions, and grant them: `grep "Action not allowed" .openshift_install.log`'
  - "If they are in fact allowed, setting credentialsMode in install-config.yaml skips the simulation."
sources:
  - https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/platformpermscheck.go
  - https://github.com/openshift/installer/issues/1322
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Cluster: failed to fetch dependency of "Cluster": failed to generate asset "Platform Permissions Check": validate AWS credentials: AWS credentials cannot be used to either create new creds or use as-is'
    - log: installer
      from: 1m
      until: 1m
      and: [{log: installer, from: 2m, until: 2m, text: 'level=warning msg="Action not allowed with tested creds" action="ec2:CreateVpc"'}]
      text: "level=fatal msg=validate AWS credentials: current credentials insufficient for performing cluster installation"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: the install went on
      text: 'level=warning msg="Action not allowed with tested creds" action="iam:CreateUser"'
