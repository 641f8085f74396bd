id: machine-spec-invalid
severity: warning
title: "The spec of a Machine or MachineSet is invalid: {error}"
brief: an invalid Machine spec
component: Cloud Compute / Machine API Providers
match:
  - in: [machine-controller, events/Machine, conditions/Machine]
    any:
      - ": machine validation failed: <error>"
      - "failed validating machine provider spec: <error>"
      - "failed in validating machine providerSpec: <error>"
      - "failed to get machine config: <error>"
    # Nutanix looks things up while it validates.
    unless: ["Failed to find "]
    subject: machine
  - in: [machineset-controller, events/MachineSet]
    any: ["machineset validation failed: <error>", "failed validation on MachineSet <set> label selector"]
# Retries back off to almost 17 minutes.
resolved_when: {quiet_for: 20m, seen: ["created instance, requeuing", "has no node yet, requeuing"]}
breaks: instances
explanation: >-
  The controller refuses the object before it asks the cloud for anything. Usually it was written by
  hand and lacks the cluster's id label, or its provider spec has a field of the wrong type.
  Retrying cannot help.
next_steps:
  - "Compare it with a MachineSet that works: `oc get machinesets -n openshift-machine-api -o yaml`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machineset/controller.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: machine validation failed: spec.labels: Invalid value: missing machine.openshift.io/cluster-api-cluster label"
      title: "The spec of a Machine or MachineSet is invalid: spec.labels: Invalid value: missing machine.openshift.io/cluster-api-cluster label"
    - name: GCP, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed validating machine provider spec: all target pools must have valid name"
    - name: Nutanix, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed in validating machine providerSpec: Invalid image identifier type"
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get machine config: error unmarshalling providerSpec"
    - name: a MachineSet, 4.12 to 5.0
      event: MachineSet/openshift-machine-api/demo-worker-a
      reason: ReconcileError
      text: '"demo-worker-a" machineset validation failed: selector does not match template labels'
    - name: its selector
      event: MachineSet/openshift-machine-api/demo-worker-a
      reason: ReconcileError
      text: 'failed validation on MachineSet "demo-worker-a" label selector, cannot match any machines'
  quiet:
    - name: a missing image
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed in validating machine providerSpec: Failed to find image with name "rhcos".'
