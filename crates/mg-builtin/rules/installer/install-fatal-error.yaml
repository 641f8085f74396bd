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
    # From 4.11 most failures end on an error line, without a fatal one.
    - "failed to fetch dependency of "
    - 'failed to load asset "'
    - "failed to write asset ("
    - "^failed to create install config"
    - "^failed to create cluster: "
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
    - "failed to apply using Terraform"
    - "failed to execute Terraform"
    - "infrastructure was not ready"
    - "infrastructure is not ready"
    - "machines were not provisioned"
    - "waiting for bootstrap-complete"
    - "failed to provision control-plane"
    - "waiting for Kubernetes API"
    - "Bootstrap failed to complete"
    - "ailed to wait for bootstrapping"
    - "failed to initialize the cluster"
    # Ctrl-C at a prompt.
    - 're:: interrupt"?\s*$'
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
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to fetch Master Machines: failed to fetch dependency of "Master Machines": open manifests: permission denied'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to fetch Agent Manifests: failed to load asset "Agent Config": unknown field "host"'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to write asset (Cluster) to disk: no space left on device'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to create install config: the pull secret is empty'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=error msg=failed to create cluster: failed to run cluster api system: etcd did not start'
  quiet:
    - name: Ctrl-C at a prompt
      log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed to fetch Install Config: failed to generate asset "Platform": failed UserInput: interrupt'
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
