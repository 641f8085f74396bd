id: machine-vsphere-clone-failed
severity: warning
title: "vCenter cannot clone the VM of a Machine: {error}"
brief: a failed vSphere clone
component: Cloud Compute / vSphere Provider
match:
  - in: conditions/Machine
    any: &words
      - "folder not found, specify valid value"
      - "datastore not found, specify valid value"
      - "resource pool not found, specify valid value"
      - "multiple folders found, specify one"
      - "multiple datastores found, specify one"
      - "multiple resource pools found, specify one"
      - "error triggering clone op for machine <vm>: <error>"
      - 'unable to find datacenter "<datacenter>"'
      - 'unable to get network for "<network>"'
      - "is not supported, clone stopped"
      - "task <task> finished with error: <error>"
    capture: &capture
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    unless: &unless
      - "dial tcp"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing"]}
breaks: instances
explanation: >-
  Something that the provider spec names in the vCenter inventory was moved or renamed or is hidden
  from the account, the template is too old, or the clone task failed. Only a failed task may go
  well on another try.
next_steps:
  - "Compare the workspace paths with the inventory: `oc get machine -n openshift-machine-api {machine|NAME} -o yaml`"
  - "Read the failed task in vCenter's task list."
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "folder not found, specify valid value"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: datastore not found, specify valid value"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "resource pool not found, specify valid value"
    - log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: unable to find datacenter "dc9": datacenter ''dc9'' not found'
    - log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: unable to get network for "segment-9"'
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "Hardware lower than 15 is not supported, clone stopped. Detected machine template version is 13."
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: task task-4711 finished with error: Insufficient disk space on datastore"
    - name: 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: multiple folders found, specify one in config"
    - name: 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: multiple datastores found, specify one in config"
    - name: 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: multiple resource pools found, specify one in config"
    - name: refused at once, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error triggering clone op for machine demo-worker-a-7k2pq: ServerFaultCode: A specified parameter was not correct"
  quiet:
    - log: machine-controller
      name: a clone in progress
      text: "I0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: task task-4711 has not finished"
