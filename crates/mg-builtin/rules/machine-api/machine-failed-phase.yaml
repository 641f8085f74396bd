id: machine-failed-phase
severity: warning
role: wrapper
title: "Machine {name} has failed: {error}"
brief: a Failed Machine
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    when: object.?status.?phase.orValue('') == 'Failed'
    since: object.status.?lastUpdated.orValue(object.metadata.?creationTimestamp.orValue(''))
    evidence: status.errorMessage
    # Azure puts the news in the first sentence of its message, and details after it.
    set:
      error: >-
        object.status.?errorMessage.orValue('').contains('Message="')
        ? object.status.errorMessage.split('Message="')[1].split('. ')[0].split('."')[0]
        : object.status.?errorMessage.orValue('').contains('"message": "')
        ? object.status.errorMessage.split('"message": "')[1].split('. ')[0].split('"')[0]
        : object.status.?errorMessage.orValue('no reason is given')
  - in: machine-controller
    any: ['machine has gone "Failed" phase']
    subject: machine
  - in: [machine-controller, events/Machine]
    any: ["failed to create machine: <error>", "InvalidConfiguration: <error>"]
    subject: machine
    supporting: true
# The controller repeats its line only at each resync.
resolved_when: {healthy: true, quiet_for: 15m}
breaks: [instances, room]
explanation: >-
  The controller has given up on this Machine and will not try again, even once the cause is gone.
  Its reason often reads InvalidConfiguration for quota and permission errors too, so trust the
  message. The MachineSet makes no replacement while the Machine exists.
next_steps:
  - "Read the whole error, and mend what it names: `oc describe machine -n openshift-machine-api {machine|NAME}`"
  - "Changes the cluster: then let the MachineSet replace it (a control-plane Machine needs the etcd replacement procedure instead): `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
known_issues:
  - id: OCPBUGS-17079
    url: https://github.com/openshift/machine-api-provider-gcp/pull/108
    summary: A shielded VM is asked for although the old boot image does not support UEFI.
    fixed_in: [4.13.z, 4.14.z, 4.15.z, 4.16.z, 4.17.z, 4.18.z, 4.19.0]
    not_fixed_before: 2025-02-20
    error: ["UEFI"]
    platform: [GCP]
tests:
  fires:
    - title: "Machine demo-worker-a-7k2pq has failed: error launching instance: The key pair demo does not exist"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error launching instance: The key pair demo does not exist"
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed}
    - title: "Machine demo-worker-a-7k2pq has failed: The disk is too small"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: 'failure sending request: Code="InvalidParameter" Message="The disk is too small. Target: osDisk"'
    - log: machine-controller
      and: [{log: machine-controller, from: 91m, until: 91m, text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: the key pair does not exist"}]
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: machine has gone "Failed" phase. It won''t reconcile'
      title: "Machine demo-worker-a-7k2pq has failed: the key pair does not exist"
    - name: Azure, from 4.16
      title: "Machine demo-worker-a-7k2pq has failed: The disk is too small"
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Failed, errorMessage: "cannot create vm: PUT https://management.azure.com/subscriptions/0/vm\n--------------------\nRESPONSE 400: 400\nERROR CODE: InvalidParameter\n--------------------\n{\n  \"error\": {\n    \"code\": \"InvalidParameter\",\n    \"message\": \"The disk is too small. Target: osDisk\"\n  }\n}\n--------------------"}
  quiet:
    - log: machine-controller
      name: still being retried
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: the service is busy"
    - name: running
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running}
