id: install-init-timeout
severity: critical
role: symptom
title: "The installer gave up waiting for the cluster operators: {error}"
brief: an install timeout
component: Installer / openshift-installer
match:
  - in: installer
    any: ["failed to initialize the cluster: <error>"]
    unless: ["the cluster: timed out waiting", "the cluster: Working towards", "Multiple errors are preventing"]
  - in: installer
    any: ["failed to initialize the cluster", "These cluster operators were not stable: "]
  # Where its last words say only that time ran out, the last try says why.
  - in: installer
    any: ["Still waiting for the cluster to initialize: <error>"]
    unless: ["Working towards", "Multiple errors are preventing"]
    supporting: true
  - in: installer
    any:
      - 're:(?<error>Working towards [^"]*waiting on [^"]+)'
      - 're:These (?<error>cluster operators were not stable: [^"]+)'
    supporting: true
  - {in: installer, any: ["failed to initialize the cluster: <error>"], supporting: true}
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!"]}
caused_by:
  - {rule: workers-missing}
  - {rule: cluster-version-failing}
  - {rule: machine-no-node}
  - {rule: machine-controller-stalled}
  - {rule: ingress-unavailable}
explanation: >-
  The control plane is up, but some operators had not settled when the time ran out. The cluster
  keeps trying and may have finished since. When ingress, authentication, the console and monitoring
  fail together, workers are usually missing.
next_steps:
  - "On the cluster, see where it stands now: `oc get clusteroperators,nodes`"
  - "Once that is mended, or to allow more time: `openshift-install wait-for install-complete`"
settled_by: A must-gather of the cluster.
sources:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/okd-project/okd/issues/485
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: "level=fatal msg=failed to initialize the cluster: Some cluster operators are still updating: authentication, console, ingress"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=These cluster operators were not stable: [ingress]"
    - log: installer
      from: 60m
      until: 60m
      name: the cluster finished by itself
      state: resolved
      objects: [{kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.18.0, completionTime: $now-30m}]}}]
      text: "level=fatal msg=failed to initialize the cluster: timed out waiting for the condition"
    - name: the last try says why
      log: installer
      from: 1m
      until: 1m
      text: |
        level=debug msg=Still waiting for the cluster to initialize: Cluster operator dns is still updating
        level=debug msg=Still waiting for the cluster to initialize: Cluster operator console is still updating
        level=debug msg=Still waiting for the cluster to initialize: Working towards 4.1.0: 99% complete
        level=fatal msg=failed to initialize the cluster: timed out waiting for the condition
      title: 'The installer gave up waiting for the cluster operators: Cluster operator console is still updating'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg="failed to initialize the cluster: Working towards 4.5.7: 87% complete, waiting on authentication"'
      title: 'The installer gave up waiting for the cluster operators: Working towards 4.5.7: 87% complete, waiting on authentication'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=debug msg=Still waiting for the cluster to initialize: Working towards 4.18.0"
