id: machine-baremetal-no-host
severity: warning
title: No free BareMetalHost matches {machine|a Machine}
brief: no free bare-metal host
component: Bare Metal Hardware Provisioning
match:
  - &waiting
    in: [machine-controller, events/Machine, conditions/Machine]
    # The space keeps "10 hosts" out.
    any: ["No available BareMetalHost found", " 0 hosts available while choosing host for machine '<machine>'"]
    subject: machine
    # Hosts become available only after inspection.
    for: 60m
  # Until then it is only worth a line.
  - {<<: *waiting, for: 8m, severity: info}
resolved_when: {healthy: true}
breaks: instances
explanation: >-
  The MachineSet asks for more Machines than there are available hosts that match its selector.
  Hosts that are in error, still being inspected or already in use do not count.
next_steps:
  - "Compare the hosts and their states with the replicas: `oc get baremetalhosts,machinesets -n openshift-machine-api --show-labels`"
sources:
  - https://github.com/openshift/cluster-api-provider-baremetal/blob/master/pkg/cloud/baremetal/actuators/machine/actuator.go
tests:
  fires:
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Provisioning, errorReason: InsufficientResources, errorMessage: No available BareMetalHost found}
    - log: machine-controller
      text: "2024/03/05 10:20:07 0 hosts available while choosing host for machine 'demo-worker-a-7k2pq'"
      title: "No free BareMetalHost matches demo-worker-a-7k2pq"
    - {event: Machine/openshift-machine-api/demo-worker-a-7k2pq, text: No available BareMetalHost found, from: 10m, severity: info}
  quiet:
    - name: ten hosts
      log: machine-controller
      text: "2024/03/05 10:20:07 10 hosts available while choosing host for machine 'demo-worker-a-7k2pq'"
