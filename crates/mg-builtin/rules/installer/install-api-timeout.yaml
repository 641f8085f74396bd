id: install-api-timeout
severity: critical
role: symptom
title: "The installer cannot reach the bootstrap host's API: {error}"
brief: no bootstrap API
component: Installer / openshift-installer
match:
  - in: installer
    any: ["ailed waiting for Kubernetes API: <error>", "Bootstrap failed to complete: <error>"]
    with: ["/version", "waiting for Kubernetes API: "]
    unless: ["waiting for Kubernetes API: context deadline exceeded"]
  - in: installer
    any:
      - "Failed waiting for Kubernetes API"
      - "waiting for Kubernetes API: context deadline exceeded"
  # The log ends during the wait. An API that comes up at all takes under ten minutes.
  - in: installer
    any: &tries ["Still waiting for the Kubernetes API: <error>", "Agent Rest API never initialized"]
    severity: warning
    for: 10m
  - {in: installer, any: *tries, supporting: true}
  - in: installer
    any: ["listing ClusterOperator objects: <error>", "Bootstrap failed to complete: <error>"]
    unless: ["waiting for Kubernetes API: context deadline exceeded", "timed out waiting"]
    supporting: true
  # Whether the bootstrap host is up at all, and what the installer found on it.
  - in: installer
    any: ["Attempted to gather debug logs after ", "the bootstrap machine could not be reached", "^The bootstrap machine "]
    supporting: true
  - {in: installer, any: ["waiting for Kubernetes API: <error>"], supporting: true}
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "It is now safe to remove the bootstrap resources"]}
needs: bootstrap
caused_by:
  - {rule: "bootstrap-*"}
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
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=error msg=Bootstrap failed to complete: Get "https://api.demo.example.test:6443/version": EOF
        level=error msg=Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host.
      title: 'The installer cannot reach the bootstrap host''s API: Get "https://api.demo.example.test:6443/version": EOF'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=failed waiting for Kubernetes API: Get "https://api.demo.example.test:6443/version": Service Unavailable'
      title: 'The installer cannot reach the bootstrap host''s API: Get "https://api.demo.example.test:6443/version": Service Unavailable'
    - name: the last try says why
      log: installer
      from: 1m
      until: 1m
      text: |
        level=debug msg=Still waiting for the Kubernetes API: Get "https://api.demo.example.test:6443/version": EOF
        level=debug msg=Still waiting for the Kubernetes API: the server could not find the requested resource
        level=fatal msg=Bootstrap failed to complete: waiting for Kubernetes API: context deadline exceeded
      title: 'The installer cannot reach the bootstrap host''s API: the server could not find the requested resource'
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=error msg=Attempted to gather ClusterOperator status after wait failure: listing ClusterOperator objects: dial tcp 192.0.2.5:6443: i/o timeout
        level=fatal msg=waiting for Kubernetes API: context deadline exceeded
      title: 'The installer cannot reach the bootstrap host''s API: dial tcp 192.0.2.5:6443: i/o timeout'
    - name: the log ends after a long wait
      log: installer
      text: 'level=debug msg=Still waiting for the Kubernetes API: Get "https://api.demo.example.test:6443/version": EOF'
      severity: warning
    - log: installer
      text: 'level=debug msg=Agent Rest API never initialized. Bootstrap Kube API never initialized'
  quiet:
    - name: it came up in the end
      log: installer
      text: 'level=debug msg=Still waiting for the Kubernetes API: Get "https://api.demo.example.test:6443/version": EOF'
      until: 2m
      and: [{log: installer, from: 1m, until: 1m, text: level=info msg=API v1.31.1 up}]
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=debug msg=Still waiting for the Kubernetes API: connection refused"
