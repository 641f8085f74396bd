id: capi-sync-failed
severity: info
title: "{kind} {name} cannot be mirrored between the Machine API and Cluster API: {error}"
brief: a failing Cluster API mirror
component: Cloud Compute / Cluster API Providers
match:
  - &unsynchronised
    kind: Machine
    condition: Synchronized=False
    when: item.?reason.orValue('').startsWith('FailedTo')
    for: 10m
  - {<<: *unsynchronised, kind: MachineSet}
breaks: instances
explanation: >-
  The operator keeps a copy of this object in the other API, and cannot convert or write it.
  Whichever API is authoritative goes on managing the instances, but authority cannot be moved until
  the copy is current.
next_steps:
  - "Read the Synchronized condition, which names the field: `oc describe {kind}.machine.openshift.io -n {namespace} {name}`"
sources:
  - https://github.com/openshift/cluster-capi-operator/tree/main/pkg/controllers/machinesync
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          status: {conditions: [{type: Synchronized, status: "False", reason: FailedToConvertMAPIMachineToCAPI, message: "spec.providerSpec.value.deviceIndex: Invalid value: 1", lastTransitionTime: $now-50m}]}
    - objects:
        - kind: MachineSet
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          status: {conditions: [{type: Synchronized, status: "False", reason: FailedToConvertMAPIMachineSetToCAPI, message: "spec.providerSpec.value.deviceIndex: Invalid value: 1", lastTransitionTime: $now-50m}]}
      title: "MachineSet demo-worker-a cannot be mirrored between the Machine API and Cluster API: spec.providerSpec.value.deviceIndex: Invalid value: 1"
  quiet:
    - name: in step
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a}
          status: {conditions: [{type: Synchronized, status: "True", reason: FailedToConvertMAPIMachineToCAPI, message: "spec.providerSpec.value.deviceIndex: Invalid value: 1", lastTransitionTime: $now-50m}]}
