id: machineset-sync-failed
severity: warning
role: wrapper
title: "MachineSet {name} cannot create or delete its Machines: {error}"
brief: a MachineSet that cannot scale
component: Cloud Compute / Machine API Providers
match:
  - &refused
    in: events/MachineSet
    any: ["failed to sync machines: <error>"]
    unless: ["the object has been modified"]
    at_least: 3
    for: 5m
  - {<<: *refused, in: machineset-controller, with: ['reconcile MachineSet "<set>"'], subject: {kind: MachineSet, namespace: openshift-machine-api, name: "{set}"}}
# Retries back off to almost 17 minutes.
resolved_when: {quiet_for: 20m, healthy: true}
breaks: instances
explanation: >-
  The API server refuses the Machine objects that the MachineSet asks for, so the cloud is never
  asked. The Machine API's own webhook does that when the template's provider spec is invalid, or
  when the webhook cannot be reached.
next_steps:
  - "Read the whole refusal: `oc describe machineset -n openshift-machine-api {name}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machineset/controller.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: openshift-machine-api/machineset-controller
      text: 'E0305 10:20:07.482139       1 controller.go:177] Failed to reconcile MachineSet "demo-worker-a": failed to sync machines: providerSpec.ami: Required value'
      title: "MachineSet demo-worker-a cannot create or delete its Machines: providerSpec.ami: Required value"
    - event: MachineSet/openshift-machine-api/demo-worker-a
      reason: ReconcileError
      text: "failed to sync machines: providerSpec.ami: Required value"
  quiet:
    - name: its webhook restarts
      event: MachineSet/openshift-machine-api/demo-worker-a
      reason: ReconcileError
      text: "failed to sync machines: failed calling webhook"
      from: 1m
