id: install-api-timeout
severity: critical
role: symptom
title: The installer never reached the bootstrap host's API
brief: no bootstrap API
component: Installer / openshift-installer
match:
  in: installer
  any:
    - "Failed waiting for Kubernetes API"
    - "waiting for Kubernetes API: context deadline exceeded"
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "It is now safe to remove the bootstrap resources"]}
caused_by:
  - {rule: "bootstrap-*"}
  - {rule: ignition-fetch-failed}
  - {rule: install-ignition-certs-expired}
causes:
  - {rule: install-bootstrap-timeout}
explanation: >-
  The temporary API on the bootstrap host did not answer in time. That host did not boot or could
  not pull the release image, or the installer's own host cannot resolve or reach the API's address.
next_steps:
  - "Collect the logs of the bootstrap and control-plane hosts, and analyze that bundle: `openshift-install gather bootstrap`"
  - "Test the way from the installer's host: `curl -k https://api.CLUSTER.DOMAIN:6443/version`"
settled_by: The release-image and bootkube journals of the bootstrap host.
sources:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host that prevents creating a temporary control plane."
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=waiting for Kubernetes API: context deadline exceeded"
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=debug msg=Still waiting for the Kubernetes API: connection refused"
