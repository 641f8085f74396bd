id: install-bootstrap-timeout
severity: critical
role: symptom
title: "The installer gave up waiting for the bootstrap to complete: {error}"
brief: a bootstrap timeout
component: Installer / openshift-installer
match:
  - in: installer
    any:
      - "Bootstrap failed to complete: "
      - "ailed to wait for bootstrapping to complete"
      - "waiting for bootstrap-complete: "
  # The API answered at first, and is gone by the end.
  - {in: installer, any: ["listing ClusterOperator objects: <error>"], supporting: true}
  - in: installer
    any: ["^The bootkube service failed at stage ", "^The bootstrap machine failed to ", "^The bootstrap machine did not "]
    supporting: true
  - in: installer
    any: ["failed to complete: : <error>", "failed to complete: <error>", "bootstrapping to complete: <error>", "for bootstrap-complete: <error>"]
    supporting: true
# The installer says it once and stops.
resolved_when: {never_by_quiet: true, healthy: true, seen: ["Install complete!", "It is now safe to remove the bootstrap resources"]}
needs: bootstrap
caused_by:
  - {rule: kubelet-cni-not-ready}
  - {rule: etcd-slow-fsync}
  - {rule: "bootstrap-*"}
  - {rule: "operator-*"}
explanation: >-
  The permanent control plane did not take over from the bootstrap host in time. For that, the
  control-plane hosts must boot, join, become Ready and run etcd and the API server.
next_steps:
  - "See whether all control-plane nodes have joined and are Ready: `oc get nodes`"
  - "Collect the logs of the bootstrap and control-plane hosts, and analyze that bundle: `openshift-install gather bootstrap`"
settled_by: The bootstrap bundle, with the control-plane hosts' journals.
sources:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  fires:
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Bootstrap failed to complete: timed out waiting for the condition"
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Failed to wait for bootstrapping to complete. This error usually happens when there is a problem with control plane hosts that prevents the control plane operators from creating the control plane."
    - log: installer
      from: 1m
      until: 1m
      text: |
        level=error msg=Attempted to gather ClusterOperator status after wait failure: listing ClusterOperator objects: dial tcp 192.0.2.5:6443: connect: connection refused
        level=fatal msg=failed to wait for bootstrapping to complete: timed out waiting for the condition
      title: 'The installer gave up waiting for the bootstrap to complete: dial tcp 192.0.2.5:6443: connect: connection refused'
    - log: installer
      from: 1m
      until: 1m
      text: 'level=fatal msg=waiting for bootstrap-complete: timed out waiting for the condition'
      title: 'The installer gave up waiting for the bootstrap to complete: timed out waiting for the condition'
  quiet:
    - log: installer
      from: 1m
      until: 1m
      name: it waits
      text: "level=info msg=Waiting up to 30m0s for bootstrapping to complete..."
