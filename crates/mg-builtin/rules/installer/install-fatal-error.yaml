id: install-fatal-error
severity: critical
role: wrapper
title: "The installer stopped: {error}"
brief: a fatal installer error
component: Installer / openshift-installer
match:
  in: installer
  any:
    - 'failed to generate asset "'
    - "level=fatal msg="
    - "FATAL "
  # These have rules of their own.
  unless:
    - "level=debug"
    - "DEBUG "
    - 'asset "Platform Provisioning Check"'
    - 'asset "Platform Permissions Check"'
    - 'asset "Platform Credentials Check"'
    - "error(MissingQuota)"
    - 'failed to load asset "Install Config"'
    - "failed to apply Terraform"
    - "infrastructure was not ready"
    - "failed to provision control-plane"
    - "waiting for Kubernetes API"
    - "Bootstrap failed to complete"
    - "ailed to wait for bootstrapping"
    - "failed to initialize the cluster"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
caused_by:
  - {rule: "install-*-timeout"}
  - {rule: install-infrastructure-failed}
explanation: >-
  The installer ended with an error that has no rule of its own. Its errors nest from the outer step
  to the inner one, so the last part says what went wrong.
next_steps:
  - "Read the whole error, and the lines before it: `tail -n 40 .openshift_install.log`"
sources:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshooting.md
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg="failed to fetch Master Machines: failed to generate asset \"Master Machines\": no zones in demo-9"'
      title: 'The installer stopped: failed to fetch Master Machines: failed to generate asset "Master Machines": no zones in demo-9'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to generate asset "Image": the download was cut short'
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=open auth/kubeconfig: no such file or directory"
    - log: installer
      from: 1m
      until: 1m
      text: "FATAL open auth/kubeconfig: no such file or directory"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: a failure with its own rule
      text: "level=fatal msg=failed to initialize the cluster: timed out waiting for the condition"
    - log: installer
      from: 1m
      until: 1m
      name: an asset is generated
      text: "level=debug msg=Generating Master Machines..."
