id: machine-aws-capacity
severity: warning
title: AWS has no {type|such} instances left in {zone|the zone}
brief: no AWS capacity
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "We currently do not have sufficient <type> capacity in the Availability Zone you requested (<zone>)"
      - "InsufficientInstanceCapacity"
    capture: &capture
      - "do not have sufficient <type> capacity"
      - "Zone you requested (<zone>)"
    for: 5m
  # The launch is retried, and a short shortage passes.
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    subject: machine
    for: 5m
  - in: installer
    any: *words
    capture: *capture
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing", "Install complete!"]}
breaks: [instances, room]
explanation: >-
  The zone is out of this instance type for now. It is no quota and no fault of the cluster. The
  launch is retried and may succeed later, but another zone or type is quicker.
next_steps:
  - "See which Machines wait: `oc get machines -n openshift-machine-api`"
  - "Changes the cluster: choose another zone or size in the MachineSet, then delete the Machines that wait: `oc edit machineset -n openshift-machine-api NAME`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/release/pull/34246
tests:
  fires:
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity in the Availability Zone you requested (us-east-1a)."
      title: "AWS has no m5.xlarge instances left in us-east-1a"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "error creating EC2 instance: InsufficientInstanceCapacity"
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Provisioning
            providerStatus:
              conditions:
                - {type: MachineCreation, status: "False", reason: MachineCreationFailed, lastTransitionTime: $now-40m, message: "error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity in the Availability Zone you requested (us-east-1a)."}
    - log: installer
      from: 1m
      until: 1m
      text: "level=error msg=Error: error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity in the Availability Zone you requested (us-east-1a)."
    - log: machine-controller
      name: a later launch succeeded
      until: 3m
      state: resolved
      and: [{log: machine-controller, from: 2m, until: 2m, text: "I0305 10:20:07.482139       1 controller.go:399] demo-worker-a-7k2pq: has no node yet, requeuing"}]
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity in the Availability Zone you requested (us-east-1a)."
  quiet:
    - log: machine-controller
      name: for a moment
      from: 40s
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error creating EC2 instance: InsufficientInstanceCapacity: We currently do not have sufficient m5.xlarge capacity in the Availability Zone you requested (us-east-1a)."
