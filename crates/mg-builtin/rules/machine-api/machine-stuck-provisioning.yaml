id: machine-stuck-provisioning
severity: warning
role: symptom
title: Machine {name} has no {lack|instance} yet
brief: Machines without instances
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    when: >-
      object.?status.?phase.orValue('') in ['', 'Provisioning']
      && !has(object.metadata.deletionTimestamp) && !(cluster.platform in ['BareMetal', 'None'])
    since: &created object.metadata.?creationTimestamp.orValue('')
    evidence: status.phase
    for: 20m
  # A physical host is inspected, written and rebooted first.
  - kind: Machine
    when: >-
      object.?status.?phase.orValue('') in ['', 'Provisioning']
      && !has(object.metadata.deletionTimestamp) && cluster.platform == 'BareMetal'
    since: *created
    evidence: status.phase
    for: 60m
  - in: machine-controller
    any: ["instance exists but providerID or addresses has not been given to the machine yet"]
    set: {lack: address}
    subject: machine
    only_if: cluster.platform != 'BareMetal'
    for: 20m
breaks: instances
needs: instances
caused_by:
  - {rule: machine-controller-stalled}
  - {rule: machine-controller-late-start}
explanation: >-
  A Machine normally has an instance and addresses within minutes. In Provisioning, the cloud has
  not delivered an instance, or reports no address for it because it did not boot or got no DHCP
  lease. With no phase at all, the controller has not got as far as asking: it is not running, or
  cannot query the cloud.
next_steps:
  - "Look for errors in its events and conditions: `oc describe machine -n openshift-machine-api {machine|NAME}`"
  - "Check that the controller runs and works on it: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
settled_by: The machine-controller log, and the cloud's record of the request.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
tests:
  fires:
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioning}
    - name: never looked at
      severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
    - name: new
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-3m}
          status: {phase: Provisioning}
    - name: bare metal takes longer
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-40m}
          status: {phase: Provisioning}
        - {kind: Infrastructure, metadata: {name: cluster}, status: {platform: BareMetal, platformStatus: {type: BareMetal}}}
    - name: 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: instance exists but providerID or addresses has not been given to the machine yet, requeuing"
      title: Machine demo-worker-a-7k2pq has no address yet
  quiet:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running}
    - name: a VM boots
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: instance exists but providerID or addresses has not been given to the machine yet, requeuing"
      from: 2m
