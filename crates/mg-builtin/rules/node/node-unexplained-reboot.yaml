id: node-unexplained-reboot
severity: warning
title: "{node} rebooted, and no reason was found"
brief: a reboot that nothing announced
component: RHCOS
match: {analyzer: unexplained-reboot}
group_by: [node]
signals:
  # A new daemon repeats what its predecessor wrote to the journal, with the journal's own prefix.
  reboot-provisioned:
    in: &daemon [machine-config-daemon*]
    any: ["Completing firstboot provisioning"]
    unless: &repeat ["]: "]
  reboot-new-config:
    in: *daemon
    any: ["initiating reboot: "]
    unless: *repeat
  reboot-shutdown:
    in: journals
    any: ["Stopping Kubernetes Kubelet", "System is rebooting", "System is powering down"]
breaks: nodes
explanation: >-
  This was not the node's first boot, no update or machine config asked for it, and nobody cordoned
  the node first. What is left is a kernel panic, a watchdog or fencing, a loss of power, the cloud's
  or hypervisor's maintenance, or a person. The journal of the boot before it tells which.
next_steps:
  - "See what happened on it just before: `mg-analyze timeline INPUT --for node/{node}`"
  - "Read the end of the boot before: `oc adm node-logs {node} --boot -1 --tail 200`"
  - "Look for a kernel dump in /var/crash on the node, and at the event log of its cloud, hypervisor or management controller."
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/update.go
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
tests:
  fires:
    - event: Node/demo-worker-0
      reason: Rebooted
      text: "Node demo-worker-0 has been rebooted, boot id: 5f1c"
      from: 20m
      until: 20m
      objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-48h}}]
      state: resolved
  quiet:
    - name: the machine config daemon asked for it
      event: Node/demo-worker-0
      reason: Rebooted
      text: "Node demo-worker-0 has been rebooted, boot id: 5f1c"
      from: 20m
      until: 20m
      objects: [{kind: Node, metadata: {name: demo-worker-0, creationTimestamp: $now-48h}}]
      and: [{event: Node/demo-worker-0, reason: Reboot, text: Node will reboot into config rendered-worker-2, from: 23m, until: 23m}]
