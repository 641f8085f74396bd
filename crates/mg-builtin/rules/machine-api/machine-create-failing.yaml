id: machine-create-failing
severity: warning
role: wrapper
title: "The instance of Machine {name} cannot be created: {error}"
brief: failing instance creation
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    each: status.providerStatus.conditions
    when: object.?status.?phase.orValue('') in ['', 'Provisioning'] && item.?reason.orValue('').endsWith('Failed')
    since: item.?lastTransitionTime.orValue(object.metadata.?creationTimestamp.orValue(''))
    evidence: message
    set: {error: "item.?message.orValue(item.reason)"}
    for: 5m
  - in: [machine-controller, events/Machine]
    any: ["failed to create machine: ", "^FailedCreate: "]
    capture: ['^"<machine>": ', 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")', "failed to create machine: <error>", "FailedCreate: <error>"]
    # Some providers report an instance that is still starting as an error.
    unless: ["requeue in: ", "has not finished", "is still in provisioning state"]
    subject: machine
    at_least: 3
    for: 5m
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing"]}
breaks: instances
needs: cloud-api
explanation: >-
  The controller keeps asking the cloud for this instance and keeps getting an error. It goes on
  retrying, so the Machine stays in Provisioning and recovers by itself once the cause is gone.
next_steps:
  - "Read the whole error: `oc describe machine -n openshift-machine-api {machine|NAME}`"
  - "Follow the attempts: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
known_issues:
  - id: OCPBUGS-45663
    url: https://github.com/openshift/machine-api-provider-azure/pull/124
    summary: The availability set asks for more fault domains than the region has.
    fixed_in: [4.15.z, 4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-01-17
    mentions: ["fault domain count"]
    platform: [Azure]
  - id: OCPCLOUD-2975
    url: https://issues.redhat.com/browse/OCPCLOUD-2975
    summary: In a region without zones, a MachineSet from an earlier release cannot scale up.
    fixed_in: [4.15.52, 4.16.42, 4.17.32, 4.18.16]
    affects_from: [4.15.48, 4.16.38, 4.17.17, 4.18.1]
    mentions: ["availability set"]
    platform: [Azure]
tests:
  fires:
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: the placement group demo is full"
      title: "The instance of Machine demo-worker-a-7k2pq cannot be created: the placement group demo is full"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "the placement group demo is full"
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Provisioning
            providerStatus:
              conditions: &refused [{type: MachineCreation, status: "False", reason: MachineCreationFailed, message: the placement group demo is full}]
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to create VM: cannot create vm: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 500: 500
        ERROR CODE: InternalExecutionError
        --------------------
        {
          "error": {
            "code": "InternalExecutionError",
            "message": "An internal execution error occurred. Please retry later."
          }
        }
        --------------------
    - name: vSphere quotes the name, 4.16 and 4.17
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:351] "demo-worker-a-7k2pq": failed to create machine: invalid disk count: 2'
      title: "The instance of Machine demo-worker-a-7k2pq cannot be created: invalid disk count: 2"
  quiet:
    - log: machine-controller
      name: a few retries
      from: 2m
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: the service is busy"
    - log: machine-controller
      name: the instance is starting
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: requeue in: 20s"
    - name: a later attempt succeeded
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running, providerStatus: {conditions: *refused}}
