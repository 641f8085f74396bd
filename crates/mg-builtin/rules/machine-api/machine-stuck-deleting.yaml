id: machine-stuck-deleting
severity: warning
role: symptom
title: Machine {name} is still being deleted
brief: a Machine stuck in deletion
component: Cloud Compute / Machine API Providers
match:
  - kind: Machine
    when: >-
      (has(object.metadata.deletionTimestamp) || object.?status.?phase.orValue('') == 'Deleting')
      && !(object.metadata.?labels[?'machine.openshift.io/cluster-api-machine-role'].orValue('') == 'master')
    since: &deleted object.metadata.?deletionTimestamp.orValue('')
    evidence: status.phase
    for: 30m
  # A control-plane Machine waits for its replacement.
  - {kind: Machine, when: has(object.metadata.deletionTimestamp), since: *deleted, evidence: status.phase, for: 90m}
  - in: machine-controller
    any: ["failed to delete machine: <error>"]
    subject: machine
    supporting: true
needs: cloud-api
caused_by:
  - {rule: machine-exists-check-failed}
  - {rule: machine-controller-stalled}
explanation: >-
  Deleting a Machine drains its node, waits for its lifecycle hooks, and then removes the instance.
  This one has not got through those steps. Removing its finalizer by hand would leave the instance
  running.
next_steps:
  - "See which step it is at: `oc describe machine -n openshift-machine-api {machine|NAME}`"
  - "Look for errors from the cloud: `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller`"
settled_by: The Machine's conditions and the machine-controller log.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/machine/controller.go
tests:
  fires:
    - severity: warning
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-50m}
          status: {phase: Deleting}
    - name: a scale-down
      severity: info
      objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m, deletionTimestamp: $now-4m}
          status: {phase: Deleting}
  quiet:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status: {phase: Running}
