id: machine-no-node
severity: warning
role: symptom
title: Machine {name} has an instance but no node
brief: Machines without nodes
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    when: >-
      object.?status.?phase.orValue('') == 'Provisioned' && !has(object.status.nodeRef)
      && !has(object.metadata.deletionTimestamp) && !(cluster.platform in ['BareMetal', 'None'])
    since: &created object.metadata.?creationTimestamp.orValue('')
    evidence: status.phase
    for: 30m
  # A physical host is inspected, written and rebooted first.
  - kind: Machine
    when: >-
      object.?status.?phase.orValue('') == 'Provisioned' && !has(object.status.nodeRef)
      && !has(object.metadata.deletionTimestamp) && cluster.platform == 'BareMetal'
    since: *created
    evidence: status.phase
    for: 60m
  # Every new Machine logs this until it joins, which can take 20 minutes.
  - in: machine-controller
    any: ["has no node yet, requeuing"]
    subject: machine
    for: 30m
  - kind: Alert
    when: >-
      object.?labels.?alertname.orValue('') == 'MachineWithoutValidNode'
      && object.?state.orValue('firing') == 'firing' && object.labels.?phase.orValue('') == 'Provisioned'
    set: {machine: "object.labels.?name.orValue('')"}
    subject: machine
resolved_when: {healthy: true}
breaks: [joining, room]
needs: joining
caused_by:
  - {rule: machine-controller-stalled}
causes:
  - {rule: ingress-unavailable}
explanation: >-
  The cloud has started the instance, but no node has registered for it. If there is no certificate
  request for it, it never got as far as starting the kubelet, which points to Ignition or the
  network. A pending request means that it waits for approval.
next_steps:
  - "Look for its certificate request: `oc get csr`"
  - "If there is none, read the instance's serial console for Ignition errors."
settled_by: The instance's serial console, the CSRs, and the machine-config-server logs.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/okd-project/okd/issues/281
known_issues:
  - id: OPNET-479
    url: https://issues.redhat.com/browse/OPNET-479
    summary: A new worker with accelerated networking can fail to join.
    fixed_in: [4.13.40]
    affects_from: [4.13.0]
    platform: [Azure]
  - id: MCO-1212
    url: https://issues.redhat.com/browse/MCO-1212
    summary: Machines with a boot image from 4.1 or 4.2 never become nodes.
    fixed_in: [4.16.3]
    affects_from: [4.16.0]
  - id: MCO-519
    url: https://issues.redhat.com/browse/MCO-519
    summary: Machines with a boot image from 4.1 never become nodes.
    fixed_in: [4.11.33]
    affects_from: [4.11.0]
    platform: [AWS]
tests:
  fires:
    - severity: warning
      title: "Machine demo-worker-a-7k2pq has an instance but no node"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioned}
    - log: machine-controller
      text: "I0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: has no node yet, requeuing"
    - name: still within its time
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-15m}
          status: {phase: Provisioned}
    - name: bare metal takes longer
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-40m}
          status: {phase: Provisioned}
        - {kind: Infrastructure, metadata: {name: cluster}, status: {platform: BareMetal, platformStatus: {type: BareMetal}}}
    - files:
        monitoring/prometheus/rules.json: >-
          {"data": {"groups": [{"rules": [{"alerts": [{"state": "firing",
          "labels": {"alertname": "MachineWithoutValidNode", "name": "demo-worker-a-7k2pq", "phase": "Provisioned"},
          "annotations": {"summary": "machine demo-worker-a-7k2pq does not have valid node reference"}}]}]}]}}
  quiet:
    - log: machine-controller
      name: an ordinary start
      from: 18m
      text: "I0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: has no node yet, requeuing"
    - name: joined
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running, nodeRef: {name: demo-worker-0}}
