id: machine-hook-blocks-deletion
severity: warning
title: "A pre-terminate hook holds Machine {name}: {hooks|its owner has not released it}"
brief: a Machine held by a hook
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    condition: Terminable=False
    when: has(object.metadata.deletionTimestamp)
    since: object.metadata.deletionTimestamp
    set: {hooks: "item.?message.orValue('').replace('Terminate operation currently blocked by: ', '')"}
    for: 30m
  - {in: machine-controller, any: ["not deleting machine: lifecycle blocked by pre-terminate hook"], subject: machine, for: 30m}
# The controller repeats its line only at each resync.
resolved_when: {quiet_for: 15m, seen: ["machine deletion successful"]}
explanation: >-
  The instance is removed only after the owner of each pre-terminate hook has taken its hook off the
  Machine. That controller is still at work, is not running, or was uninstalled.
next_steps:
  - "See who owns the hook: `oc get machine -n openshift-machine-api {name} -o jsonpath='{.spec.lifecycleHooks}'`"
  - "Changes the cluster: if that controller is gone for good, remove its hook: `oc edit machine -n openshift-machine-api {name}`"
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
tests:
  fires:
    - name: 4.12 to 5.0
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m}
          status: {conditions: [{type: Terminable, status: "False", message: "Terminate operation currently blocked by: [{Name:backup Owner:demo-operator}]"}]}
      title: "A pre-terminate hook holds Machine demo-worker-a-7k2pq: [{Name:backup Owner:demo-operator}]"
    - name: at each resync, 4.12 to 5.0
      log: machine-controller
      text: "I0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: not deleting machine: lifecycle blocked by pre-terminate hook"
      every: 10m
  quiet:
    - name: it is not being deleted
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {conditions: [{type: Terminable, status: "False", message: "Terminate operation currently blocked by: [{Name:backup Owner:demo-operator}]"}]}
